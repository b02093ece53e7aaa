#include "client/present/slope/rider_pose.hpp"

namespace hairpin::present {

void RiderPose::advance(const snowboard::State& rider, float seconds) {
  const bool flying = rider.air_ticks > 0;
  const float way = rider.forward_speed() < -1 ? -1 : 1;
  // A rider leans as far as balances the turn.
  const float turning = rider.edge * square(rider.speed()) / 8;
  const float braking =
      flying ? 0 : rider.controls.brake.get() * glm::smoothstep(1.0F, 5.0F, rider.speed());
  const auto ease = [&](float& value, float wanted, float rate) {
    value = glm::mix(wanted, value, std::exp(-rate * seconds));
  };
  ease(
      lean_,
      flying ? 0 : way * (std::clamp(std::atan(turning / gravity), -0.85F, 0.85F) + 0.5F * braking),
      9);
  ease(crouch_,
       std::max({0.75F * rider.controls.tuck.get(), 0.6F * std::abs(lean_), flying ? 0.65F : 0,
                 std::min(static_cast<float>(rider.crouch_ticks) / 12, 1.0F)}),
       10);
  ease(sideways_, 1.15F * braking, 7);
  ease(fallen_, rider.fallen_ticks > snowboard::fall_ticks / 4 ? 1 : 0, 9);
  ease(looking_, way, 8);
  stand(rider, seconds);
}

void RiderPose::stand(const snowboard::State& ridden, float seconds) {
  constexpr float stance = 0.27F;  // m from the snowboard's middle to each binding
  const animation::Skeleton& skeleton = human_skeleton();
  const float roll = glm::mix(lean_, 1.35F, fallen_);
  const Quat flat = ridden.pose.rotation * glm::angleAxis(sideways_, z_axis);
  const Quat to_the_toes = glm::angleAxis(-pi / 2, z_axis);
  snowboard_ = {ridden.pose.position + (0.03F + 0.1F * std::abs(std::sin(roll))) * ridden.pose.up(),
                flat * glm::angleAxis(-0.8F * roll, x_axis)};
  clock_ = std::fmod(clock_ + seconds, 240.0F);
  animation::Posture posture =
      animation::blend(skeleton.play("ride", clock_), skeleton.play("tuck", clock_), crouch_);
  for (const auto& [bone, turn] : {std::pair("chest", 0.5F), {"head", 0.8F}}) {
    posture.at(skeleton.bone(bone)).rotation *= glm::angleAxis(turn * looking_, z_axis);
  }
  bones_ = skeleton.placed(
      posture, {snowboard_.position, flat * glm::angleAxis(-roll, x_axis) * to_the_toes});
  for (const int foot : {0, 1}) {
    legs_.at(foot).put(
        bones_,
        animation::within(snowboard_, {{foot == 0 ? stance : -stance, 0.04F, 0.125F}, to_the_toes}),
        seconds);
  }
}

}  // namespace hairpin::present
