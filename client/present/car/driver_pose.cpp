#include "client/present/car/driver_pose.hpp"

namespace hairpin::present {

animation::Posture DriverPose::hold(const Pose& eye, const Pose& wheel, float clockwise,
                                    float seconds) {
  constexpr Vec3 neck_from_eye{0.01F, 0, -0.17F};
  constexpr float furthest_turn = 1.5F;  // rad, past which the rim slides through the hands
  const animation::Skeleton& skeleton = human_skeleton();
  const animation::Posture seated = skeleton.play("seated", 0);
  const Vec3 neck = skeleton.placed(seated, {}).at(skeleton.bone("head")).position;
  animation::Posture bones =
      skeleton.placed(seated, animation::within(eye, {neck_from_eye - neck}));
  for (const int hand : {0, 1}) {
    const float side = hand == 0 ? 1 : -1;
    const Pose spoke = animation::within(
        wheel,
        {Vec3(0), glm::angleAxis(std::clamp(clockwise, -furthest_turn, furthest_turn) + 0.3F * side,
                                 x_axis)});
    const Vec3 shoulder = bones.at(skeleton.bone(hand == 0 ? "arm_left" : "arm_right")).position;
    arms_.at(hand).put(
        bones, fist_at(spoke.to_world(side * steering_wheel_radius * y_axis), spoke.up(), shoulder),
        seconds);
  }
  return bones;
}

}  // namespace hairpin::present
