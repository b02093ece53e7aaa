#pragma once

#include <span>
#include <vector>

#include "client/scenery/bounds.hpp"
#include "core/track/image.hpp"

namespace hairpin::scenery {

struct Light {
  Vec3 position{0};
  float range = 10;  ///< m, by which it has faded to nothing
  Vec3 colour{0};    ///< What a white surface that faces it from 1 m gives back.
  Vec3 direction = -z_axis;
  float cone = -1;      ///< The cosine of its half angle. At -1 it shines every way.
  bool fixed = true;    ///< It never moves, so the shadows of the scenery can be kept.
  bool shadowy = true;  ///< The light is worth a shadow map.

  bool is_spot() const { return cone > -1; }
  bool reaches(Vec3 centre, float radius) const;
};

inline constexpr int most_lights = 64;

/// Picks the lights nearest to `eye` that shine on what is in view, nearest first. The last few are
/// dimmed, so that none is seen to go out.
std::vector<Light> choose_lights(std::vector<Light> lights, const Frustum& frustum, Vec3 eye,
                                 int most);

/// The view, cut into cells across, up and in depth. content/shaders/lamps.glsl agrees.
struct LightGrid {
  static constexpr glm::ivec3 cells{16, 9, 16};
  static constexpr float nearest = 2;  ///< m, where the first slice ends
  static constexpr float slices_per_doubling = 1.8F;
  static constexpr int cell_capacity = 32;

  /// `spread` is the tangents of half the view's width and height.
  LightGrid(std::span<const Light> lights, const glm::mat4& view, Vec2 spread);

  /// A row for each cell, x first. It holds each light's index plus one, and then zeros.
  track::GreyImage lists{cell_capacity, cells.x* cells.y* cells.z};
};

}  // namespace hairpin::scenery
