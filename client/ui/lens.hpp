#pragma once

#include <optional>

#include "core/maths/geometry.hpp"

namespace hairpin::ui {

/// Finds where on the canvas the camera shows a point of the world.
class Lens {
 public:
  /// `field_of_view` is from top to bottom, in radians.
  Lens(Vec3 position, Vec3 target, Vec3 up, float field_of_view, Vec2 canvas_size)
      : position_(position),
        forward_(glm::normalize(target - position)),
        right_(glm::normalize(glm::cross(forward_, up))),
        middle_(canvas_size / 2.0F),
        focal_length_(middle_.y / std::tan(field_of_view / 2)) {}

  /// Empty if the point is beside or behind the camera.
  std::optional<Vec2> project(Vec3 point) const {
    const Vec3 sight = point - position_;
    const float depth = glm::dot(sight, forward_);
    if (depth < 1) {
      return std::nullopt;
    }
    return middle_ + Vec2(glm::dot(sight, right_), glm::dot(sight, glm::cross(forward_, right_))) *
                         (focal_length_ / depth);
  }

  bool is_to_the_right(Vec3 point) const { return glm::dot(point - position_, right_) > 0; }

 private:
  Vec3 position_;
  Vec3 forward_;
  Vec3 right_;
  Vec2 middle_;
  float focal_length_;
};

}  // namespace hairpin::ui
