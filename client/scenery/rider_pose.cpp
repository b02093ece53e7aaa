#include "client/scenery/rider_pose.hpp"

#include "core/sim/board.hpp"
#include "core/sim/car_dynamics.hpp"

namespace hairpin::scenery {
namespace {

// As tools/content/markers.py models them. The rider faces the board's right.
constexpr Vec2 leg_bones{0.44F, 0.42F};  // m: the thigh, then the shin
constexpr Vec2 arm_bones{0.29F, 0.3F};
constexpr float stance = 0.27F;  // m from the board's middle to each foot
constexpr float back_length = 0.52F;

/// Where two bones from `root` to `end` meet, bent toward `way`.
Vec3 joint_between(Vec3 root, Vec3 end, Vec2 bones, Vec3 way) {
  const float reach = std::min(glm::distance(root, end), bones.x + bones.y - 0.001F);
  const Vec3 along = glm::normalize(end - root);
  const float near = (square(reach) + square(bones.x) - square(bones.y)) / (2 * reach);
  return root + along * near +
         glm::normalize(way - along * glm::dot(way, along)) *
             std::sqrt(std::max(square(bones.x) - square(near), 0.0F));
}

}  // namespace

void RiderPose::advance(const session::RacerView& racer, float seconds) {
  const sim::CarState& board = racer.car;
  const sim::RiderState& rider = racer.status.rider;
  const bool flying = rider.air_ticks > 0;
  const float way = board.forward_speed() < -1 ? -1 : 1;
  // As far as balances the turn.
  const float turning = board.steer_angle * square(board.speed()) / 8;
  const float braking =
      flying ? 0 : board.controls.brake() * glm::smoothstep(1.0F, 5.0F, board.speed());
  const auto ease = [&](float& value, float wanted, float rate) {
    value = glm::mix(wanted, value, std::exp(-rate * seconds));
  };
  ease(
      lean_,
      flying ? 0 : way * (std::clamp(std::atan(turning / gravity), -0.85F, 0.85F) + 0.5F * braking),
      9);
  ease(crouch_,
       std::max({0.75F * board.controls.throttle(), 0.6F * std::abs(lean_), flying ? 0.65F : 0,
                 std::min(static_cast<float>(rider.crouch_ticks) / 12, 1.0F)}),
       10);
  ease(sideways_, 1.15F * braking, 7);
  ease(fallen_, rider.fallen_ticks > sim::fall_ticks / 4 ? 1 : 0, 9);
}

void RiderPose::add_figures(const session::RacerView& racer, Vec3 paint,
                            std::vector<Figure>& figures) const {
  const float roll = glm::mix(lean_, 1.35F, fallen_);
  const Pose& ridden = racer.car.pose;
  const Quat flat = ridden.rotation * glm::angleAxis(sideways_, z_axis);
  const Pose board{ridden.position + (0.03F + 0.1F * std::abs(std::sin(roll))) * ridden.up(),
                   flat * glm::angleAxis(-0.8F * roll, x_axis)};
  const Pose body{board.position, flat * glm::angleAxis(-roll, x_axis)};
  figures.push_back({"board", board, 1, paint});

  const auto bone = [&](const char* model, Vec3 from, Vec3 to, Vec3 front) {
    figures.push_back({model, {from, sim::facing(front, glm::normalize(to - from))}, 1, paint});
  };
  const Vec3 toes = -body.left();
  const Vec3 travel = body.forward() * (racer.car.forward_speed() < -1 ? -1.0F : 1.0F);
  const Vec3 hips = body.to_world({0, 0.05F + 0.17F * crouch_, 0.9F - 0.36F * crouch_});
  const Vec3 spine =
      glm::normalize(body.up() + (0.15F + 0.85F * crouch_) * toes + 0.2F * crouch_ * travel);
  const Vec3 front = glm::normalize(toes + 0.6F * travel);
  const Vec3 neck = hips + back_length * spine;
  const Vec3 across = glm::normalize(glm::cross(spine, front));
  bone("chest", hips, neck, front);
  bone("head", neck, neck + spine + z_axis, travel + 0.25F * toes);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec3 hip = hips + 0.1F * side * body.forward();
    const Vec3 ankle = board.to_world({side * stance, 0.02F, 0.13F});
    const Vec3 knee = joint_between(hip, ankle, leg_bones, toes + 0.25F * side * body.forward());
    bone("thigh", knee, hip, toes);
    bone("shin", ankle, knee, toes);
    const Vec3 shoulder = neck - 0.08F * spine + 0.21F * side * across;
    const Vec3 hand = shoulder + 0.52F * glm::normalize(side * across + 0.35F * front -
                                                        (0.9F - 0.6F * std::abs(roll)) * spine);
    const Vec3 elbow = joint_between(shoulder, hand, arm_bones, -front);
    bone("arm", shoulder, elbow, front);
    bone("forearm", elbow, hand, spine);
  }
}

}  // namespace hairpin::scenery
