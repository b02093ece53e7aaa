#pragma once

// The shapes that props collide as, and what they are made of.

#include <array>
#include <string_view>

#include "core/maths/geometry.hpp"

namespace hairpin::track {

/// What a prop is made of, which gives its friction, its bounce, its sound and its debris.
enum class Material : std::uint8_t { stone, metal, wood, card, plastic, rubber };
inline constexpr std::array<std::string_view, 6> material_names{"stone", "metal",   "wood",
                                                                "card",  "plastic", "rubber"};

struct MaterialTraits {
  float friction;        ///< Friction against a car's bodywork.
  float bounce;          ///< The share of a hit's speed that is given back.
  std::uint32_t colour;  ///< The colour of its shards, as 0xRRGGBB.
};

constexpr MaterialTraits traits(Material material) {
  constexpr std::array<MaterialTraits, material_names.size()> all{{{0.2F, 0, 0x9A8F80},
                                                                   {0.12F, 0, 0x8A4526},
                                                                   {0.2F, 0, 0xB58A52},
                                                                   {0.35F, 0, 0xB98A55},
                                                                   {0.1F, 0.3F, 0xD8D8D0},
                                                                   {0.7F, 0.65F, 0x202020}}};
  return all.at(static_cast<std::size_t>(material));
}

/// Each shape is the largest of its kind that fits a box. A cylinder and a capsule stand along the
/// box's z axis. A triangle is a slab, with its base on the box's right side and its apex on the
/// left.
enum class Shape : std::uint8_t { box, sphere, cylinder, capsule, triangle };
inline constexpr std::array<std::string_view, 5> shape_names{"box", "sphere", "cylinder", "capsule",
                                                             "triangle"};

/// A box, or the shape that fills it.
struct Box {
  Pose pose;     ///< The pose of its middle.
  Vec3 half{0};  ///< m
  Shape shape = Shape::box;
  float apex = 0;  ///< Where a triangle's apex is: from -1, over the rear of its base, to 1.

  Vec3 to_local(Vec3 point) const {
    return glm::conjugate(pose.rotation) * (point - pose.position);
  }
  Vec3 nearest_to(Vec3 point) const {
    const Vec3 local = to_local(point);
    return pose.to_world(shape == Shape::box ? glm::clamp(local, -half, half) : held_in(local));
  }
  /// Half the size of the box along the world's axes that holds it.
  Vec3 extent() const {
    return glm::abs(pose.forward()) * half.x + glm::abs(pose.left()) * half.y +
           glm::abs(pose.up()) * half.z;
  }

  // These three work in the box's own axes.
  Vec3 held_in(Vec3 local) const;
  Vec3 furthest_toward(Vec3 direction) const;
  /// Whether it has a flat top over this point.
  bool has_top_at(Vec2 local) const;

  /// The radius of a round shape, in metres.
  float radius() const {
    return std::min({half.x, half.y, shape == Shape::cylinder ? half.x : half.z});
  }
  std::array<Vec2, 3> triangle() const {
    return {{{-half.x, -half.y}, {half.x, -half.y}, {apex * half.x, half.y}}};
  }
};

}  // namespace hairpin::track
