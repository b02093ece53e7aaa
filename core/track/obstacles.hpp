#pragma once

#include <optional>
#include <span>

#include "core/track/objects.hpp"
#include "core/track/surface.hpp"

namespace hairpin::track {

/// One volume of a fixed prop, placed in the world.
struct Obstacle {
  Box box;
  Vec3 extent{0};  ///< `box.extent()`, worked out once.
  Material material = Material::stone;
  bool drivable = false;

  /// A quick test. It is always true for a point within `reach`, and may be true for others.
  bool is_near(Vec3 point, float reach) const {
    const Vec3 beyond = glm::abs(point - box.pose.position) - extent;
    return std::max({beyond.x, beyond.y, beyond.z}) <= reach;
  }
  /// The height of the plane of its top.
  float top_at(Vec2 point) const;
};

/// A track's fixed props, found by place.
class Obstacles {
 public:
  static constexpr float widest_reach = 4;  ///< m

  Obstacles() = default;
  /// Throws Error if they are too many and too large to index.
  explicit Obstacles(const Objects& objects);

  std::span<const Obstacle> all() const { return obstacles_; }

  /// Returns indexes of obstacles. They include every one within `widest_reach` of `point`, seen
  /// from above, and may include others.
  std::span<const std::uint32_t> around(Vec2 point) const;

  /// The highest drivable top over or under `point` that is no more than `reach` above it.
  std::optional<Ground> top_below(Vec3 point, float reach) const;
  /// Returns the result of `top_below` if that is higher than `ground`, and otherwise `ground`.
  Ground or_top_over(const Ground& ground, Vec3 point, float reach) const {
    const auto top = obstacles_.empty() ? std::nullopt : top_below(point, reach);
    return top && top->height > ground.height ? *top : ground;
  }

 private:
  std::vector<Obstacle> obstacles_;
  Vec2 corner_{0};
  float cell_ = 1;  ///< m
  glm::ivec2 cells_{0};
  // Cell c holds entries starts[c] up to starts[c + 1].
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> entries_;
};

}  // namespace hairpin::track
