#pragma once

#include <array>
#include <limits>

#include <glm/gtc/matrix_access.hpp>
#include <glm/mat4x4.hpp>

#include "core/maths/geometry.hpp"

namespace hairpin::scenery {

/// A box along the world's axes. It starts empty.
struct Bounds {
  Vec3 low{std::numeric_limits<float>::max()};
  Vec3 high{std::numeric_limits<float>::lowest()};

  static Bounds around(Vec3 centre, float radius) { return {centre - radius, centre + radius}; }

  void add(Vec3 point, float radius = 0) {
    low = glm::min(low, point - radius);
    high = glm::max(high, point + radius);
  }
  Vec3 centre() const { return (low + high) / 2.0F; }
  float distance_to(Vec3 point) const { return glm::distance(point, glm::clamp(point, low, high)); }
};

/// What a camera or a light can see.
class Frustum {
 public:
  explicit Frustum(const glm::mat4& view_projection) {
    for (int side = 0; side < 6; ++side) {
      const float way = side % 2 == 0 ? 1 : -1;
      planes_.at(side) = glm::row(view_projection, 3) + way * glm::row(view_projection, side / 2);
    }
  }

  /// Never false for a box that is in view, and seldom true for one that is not.
  bool sees(const Bounds& box) const {
    return std::ranges::all_of(planes_, [&](const glm::vec4& plane) {
      const Vec3 inward(plane);
      const Vec3 furthest = glm::mix(box.low, box.high, glm::greaterThan(inward, Vec3(0)));
      return glm::dot(inward, furthest) + plane.w >= 0;
    });
  }

 private:
  std::array<glm::vec4, 6> planes_{};
};

}  // namespace hairpin::scenery
