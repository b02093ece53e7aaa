#pragma once

// The editor's camera, and the views through it.

#include <optional>
#include <string_view>
#include <vector>

#include "client/render/camera.hpp"
#include "core/track/terrain.hpp"

namespace hairpin::editor {

struct Ray {
  Vec3 from{0};
  Vec3 way = x_axis;  ///< The direction, of length 1.

  Vec3 at(float distance) const { return from + distance * way; }
  /// Where the ray meets a plane, if that is ahead.
  std::optional<Vec3> meets(Vec3 point, Vec3 normal) const;
};

/// One view, in a part of the window. Places on the screen are in pixels.
struct Viewport {
  std::string_view name;
  render::CameraView camera;
  Vec2 corner{0};
  Vec2 size{1};
  float half_height = 0;  ///< As a render::View has it.

  bool contains(Vec2 pixel) const;
  Vec3 forward() const { return glm::normalize(camera.target - camera.position); }
  Vec3 right() const { return glm::normalize(glm::cross(forward(), camera.up)); }
  Vec3 up() const { return glm::cross(right(), forward()); }
  /// Whether it looks along the ground, with no perspective.
  bool is_elevation() const { return half_height > 0 && forward().z > -0.5F; }

  /// m that a pixel covers there. Negative behind the camera.
  float pixel_at(Vec3 point) const;
  std::optional<Vec2> project(Vec3 point) const;
  Ray ray_through(Vec2 pixel) const;
};

/// A free camera that orbits the point that it looks at.
struct OrbitCamera {
  Vec3 target{0};
  float heading = pi / 2;  ///< rad from east
  float pitch = 0.75F;     ///< rad down
  float distance = 500;    ///< m

  render::CameraView view() const;

  void orbit(Vec2 turn);
  /// Turns the camera without moving it.
  void look(Vec2 turn);
  /// Moves forward, left and up, level with the ground, by shares of `distance`.
  void fly(Vec3 move);
  /// Zooms so that `about` stays where it is in the picture.
  void zoom(float factor, Vec3 about);
  void frame(Vec3 low, Vec3 high);

  /// Returns the top, perspective, front and side views, which share that part of the window.
  std::vector<Viewport> four_views(Vec2 corner, Vec2 size, const track::Terrain& terrain) const;
};

}  // namespace hairpin::editor
