#pragma once

// Private to this folder. One figure for each of a car's four wheels, in a vector register, so that
// all four are worked out at once. Arithmetic, comparisons and `?:` act on each wheel by itself.

#include "core/maths/geometry.hpp"

namespace hairpin::car {

using PerWheel = float __attribute__((vector_size(4 * sizeof(float))));

inline PerWheel by_axle(float front, float rear) {
  return PerWheel{front, front, rear, rear};
}
inline PerWheel all_wheels(float value) {
  return by_axle(value, value);
}

/// Each wheel gets the figure of the other on its axle.
inline PerWheel across_axle(PerWheel a) {
  return PerWheel{a[1], a[0], a[3], a[2]};
}
inline float sum_of(PerWheel a) {
  return (a[0] + a[1]) + (a[2] + a[3]);
}

inline PerWheel least(PerWheel a, PerWheel b) {
  return a < b ? a : b;
}
inline PerWheel greatest(PerWheel a, PerWheel b) {
  return a > b ? a : b;
}
inline PerWheel at_least(PerWheel a, float low) {
  return greatest(a, all_wheels(low));
}
inline PerWheel magnitude(PerWheel a) {
  return greatest(a, -a);
}
/// -1 or 1.
inline PerWheel sign_of(PerWheel a) {
  return a < 0 ? all_wheels(-1) : all_wheels(1);
}
inline PerWheel root_of(PerWheel a) {
  return PerWheel{std::sqrt(a[0]), std::sqrt(a[1]), std::sqrt(a[2]), std::sqrt(a[3])};
}
inline PerWheel length_of(PerWheel x, PerWheel y) {
  return root_of(x * x + y * y);
}

/// A vector for each wheel.
struct WheelVectors {
  PerWheel x{};
  PerWheel y{};
  PerWheel z{};

  WheelVectors() = default;
  WheelVectors(PerWheel xs, PerWheel ys, PerWheel zs) : x(xs), y(ys), z(zs) {}
  explicit WheelVectors(Vec3 all)
      : x(all_wheels(all.x)), y(all_wheels(all.y)), z(all_wheels(all.z)) {}

  void set(int wheel, Vec3 value) {
    x[wheel] = value.x;
    y[wheel] = value.y;
    z[wheel] = value.z;
  }
  Vec3 sum() const { return {sum_of(x), sum_of(y), sum_of(z)}; }

  WheelVectors operator+(const WheelVectors& b) const { return {x + b.x, y + b.y, z + b.z}; }
  WheelVectors operator*(PerWheel scale) const { return {x * scale, y * scale, z * scale}; }
  PerWheel dot(const WheelVectors& b) const { return x * b.x + y * b.y + z * b.z; }
  WheelVectors cross(const WheelVectors& b) const {
    return {y * b.z - z * b.y, z * b.x - x * b.z, x * b.y - y * b.x};
  }
};

}  // namespace hairpin::car
