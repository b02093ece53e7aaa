#pragma once

// Vectors and angles. The world has x east, y north and z up; a body has x forward, y left, z up.

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/common.hpp>
#include <glm/ext/quaternion_common.hpp>
#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/quaternion_geometric.hpp>
#include <glm/ext/quaternion_trigonometric.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "core/maths/elementary.hpp"

namespace hairpin {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Quat = glm::quat;

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float gravity = 9.81F;  ///< m/s²
inline constexpr Vec3 x_axis{1, 0, 0};
inline constexpr Vec3 y_axis{0, 1, 0};
inline constexpr Vec3 z_axis{0, 0, 1};

struct Pose {
  Vec3 position{0};
  Quat rotation{1, 0, 0, 0};

  Vec3 forward() const { return rotation * x_axis; }
  Vec3 left() const { return rotation * y_axis; }
  Vec3 up() const { return rotation * z_axis; }
  Vec3 to_world(Vec3 local) const { return position + rotation * local; }

  static void fields(auto& self, auto& visit) { visit(self.position, self.rotation); }
};

// The simulation uses these two in place of GLM's, which call the C maths library.

/// A turn of `angle` radians about a unit vector.
inline Quat angle_axis(float angle, Vec3 axis) {
  return {maths::cos(angle / 2), axis * maths::sin(angle / 2)};
}

/// Turns at an even rate from one rotation to another, by the shorter way.
inline Quat slerp(Quat from, Quat to, float share) {
  const float alike = glm::dot(from, to);
  const Quat nearer = alike < 0 ? -to : to;
  if (std::abs(alike) > 0.999999F) {
    return from * (1 - share) + nearer * share;
  }
  const float angle = maths::acos(std::abs(alike));
  return (from * maths::sin((1 - share) * angle) + nearer * maths::sin(share * angle)) /
         maths::sin(angle);
}

inline Pose blend(const Pose& from, const Pose& to, float share) {
  return {glm::mix(from.position, to.position, share), slerp(from.rotation, to.rotation, share)};
}

template <class T>
constexpr T square(T value) {
  return value * value;
}

/// Kilometres an hour, in m/s.
constexpr float kmh(float speed) {
  return speed / 3.6F;
}

/// The vector turned a quarter turn anticlockwise.
template <class T>
glm::vec<2, T> left_of(glm::vec<2, T> direction) {
  return {-direction.y, direction.x};
}

/// Positive when `b` points to the left of `a`.
template <class T>
T cross(glm::vec<2, T> a, glm::vec<2, T> b) {
  return a.x * b.y - a.y * b.x;
}

/// The turn from `a` to `b`, in radians, positive to the left.
inline float angle_between(Vec2 a, Vec2 b) {
  return maths::atan2(cross(a, b), glm::dot(a, b));
}

/// For making tracks. Its last bits depend on the system, so a race must not use it.
inline double angle_between(glm::dvec2 a, glm::dvec2 b) {
  return std::atan2(cross(a, b), glm::dot(a, b));
}

/// One over the radius of the circle through three points, positive for a left turn.
template <class T>
T curvature(glm::vec<2, T> a, glm::vec<2, T> b, glm::vec<2, T> c) {
  const T sides = glm::distance(a, b) * glm::distance(b, c) * glm::distance(a, c);
  return sides > 0 ? 2 * cross(b - a, c - a) / sides : 0;
}

/// `value` moved toward `target` by at most `step`.
inline float approach(float value, float target, float step) {
  return value + std::clamp(target - value, -step, step);
}

}  // namespace hairpin
