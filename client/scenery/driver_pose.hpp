#pragma once

#include "client/scenery/people.hpp"

namespace hairpin::scenery {

inline constexpr float steering_wheel_radius = 0.165F;  ///< m, as tools/content/cockpits.py has it

/// A driver in their seat, with both hands on the wheel.
class DriverPose {
 public:
  /// `eye` has the car's axes. `wheel` has its column along x, and is turned clockwise about that
  /// by `clockwise` radians more.
  animation::Posture hold(const Pose& eye, const Pose& wheel, float clockwise, float seconds);

 private:
  std::array<animation::Reach, 2> arms_{
      {{people().skeleton, "hand_left"}, {people().skeleton, "hand_right"}}};
};

}  // namespace hairpin::scenery
