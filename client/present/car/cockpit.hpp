#pragma once

// The shape that all cockpits share. tools/content/cockpits.py builds them to it.

#include "core/maths/geometry.hpp"

namespace hairpin::present {

/// The middle of the steering wheel, in metres from the driver's eye.
inline constexpr Vec3 wheel_from_eye{0.6F, 0, -0.29F};
inline constexpr float wheel_tilt = 0.2F;               ///< rad by which the column points down
inline constexpr float steering_wheel_radius = 0.165F;  ///< m

/// The steering wheel's pose, in the axes of the driver's eye.
inline Pose steering_wheel_pose() {
  return {wheel_from_eye, glm::angleAxis(wheel_tilt, y_axis)};
}

}  // namespace hairpin::present
