#pragma once

#include "client/present/car/cockpit.hpp"
#include "client/present/effects/people.hpp"

namespace hairpin::present {

/// A driver in their seat, with both hands on the wheel.
class DriverPose {
 public:
  /// `eye` has the car's axes. `wheel` has its column along x, and is turned clockwise about that
  /// by `clockwise` radians more.
  animation::Posture hold(const Pose& eye, const Pose& wheel, float clockwise, float seconds);

 private:
  std::array<animation::Reach, 2> arms_{
      {{human_skeleton(), "hand_left"}, {human_skeleton(), "hand_right"}}};
};

}  // namespace hairpin::present
