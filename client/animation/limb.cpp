#include "client/animation/limb.hpp"

#include <utility>

#include <Eigen/Dense>

namespace hairpin::animation {
namespace {

using Jacobian = Eigen::Matrix<float, 3, 4>;

Limb::Joint joint_of(Vec3 axis, float low, float high, float rest) {
  return {axis, glm::radians(low), glm::radians(high), glm::radians(rest)};
}

Eigen::Vector4f least_squares(const Jacobian& jacobian, Vec3 error, float damping) {
  const Eigen::Matrix3f spread =
      jacobian * jacobian.transpose() + square(damping) * Eigen::Matrix3f::Identity();
  return jacobian.transpose() * (spread.inverse() * Eigen::Vector3f(error.x, error.y, error.z));
}

/// The one way to turn the joints that leaves the end where it is. It is short near a singularity.
Eigen::Vector4f idle_motion(const Jacobian& jacobian) {
  const auto minor = [&](int a, int b, int c) {
    return jacobian.col(a).dot(jacobian.col(b).cross(jacobian.col(c)));
  };
  const Eigen::Vector4f way(minor(1, 2, 3), -minor(0, 2, 3), minor(0, 1, 3), -minor(0, 1, 2));
  return way / std::sqrt(way.squaredNorm() + 1e-5F);
}

std::array<int, 4> chain_to(const Skeleton& skeleton, const std::string& last) {
  std::array<int, 4> chain{0, 0, 0, skeleton.bone(last)};
  for (std::size_t i = 3; i > 0; --i) {
    chain.at(i - 1) = skeleton.bones.at(chain.at(i)).parent;
  }
  return chain;
}

}  // namespace

Limb::Limb(const std::array<Joint, 4>& joints, Vec2 bones) : joints_(joints), bones_(bones) {
  std::ranges::transform(joints_, angles_.begin(), &Joint::rest);
}

Limb Limb::arm(float side, Vec2 bones) {
  return {{joint_of(-y_axis, -60, 175, 25), joint_of(side * x_axis, -55, 80, 22),
           joint_of(side * z_axis, -85, 95, -10), joint_of(-y_axis, 6, 150, 60)},
          bones};
}

Limb Limb::leg(float side, Vec2 bones) {
  return {{joint_of(-y_axis, -30, 130, 35), joint_of(side * x_axis, -25, 60, 10),
           joint_of(side * z_axis, -45, 45, 8), joint_of(y_axis, 6, 145, 55)},
          bones};
}

Quat Limb::upper_turn() const {
  return glm::angleAxis(angles_[0], joints_[0].axis) * glm::angleAxis(angles_[1], joints_[1].axis) *
         glm::angleAxis(angles_[2], joints_[2].axis);
}

Vec3 Limb::end_at(const Angles& angles) const {
  Vec3 end = glm::angleAxis(angles[3], joints_[3].axis) * (-bones_.y * z_axis) - bones_.x * z_axis;
  for (std::size_t joint = 3; joint-- > 0;) {
    end = glm::angleAxis(angles.at(joint), joints_.at(joint).axis) * end;
  }
  return end;
}

void Limb::step(Vec3 target, float damping, float pull, float fastest_turn) {
  constexpr float longest_stride = 0.15F;  // m, over which the Jacobian still holds
  // A target that is out of reach would make the limb shake about full stretch.
  const float reach = glm::length(end_at({0, 0, 0, joints_[3].low}));
  const Vec3 reached = end();
  Vec3 error = target * (reach / std::max(glm::length(target), reach)) - reached;
  error *= longest_stride / std::max(glm::length(error), longest_stride);

  Jacobian jacobian;
  Eigen::Vector4f to_rest;
  Quat turn(1, 0, 0, 0);
  for (int joint = 0; joint < 4; ++joint) {
    const Joint& own = joints_.at(joint);
    const Vec3 pivot = joint < 3 ? Vec3(0) : turn * (-bones_.x * z_axis);
    const Vec3 moved = glm::cross(turn * own.axis, reached - pivot);
    jacobian.col(joint) << moved.x, moved.y, moved.z;
    to_rest[joint] = own.rest - angles_.at(joint);
    turn *= glm::angleAxis(angles_.at(joint), own.axis);
  }
  const Eigen::Vector4f idle = idle_motion(jacobian);
  Eigen::Vector4f change =
      least_squares(jacobian, error, damping) + pull * idle.dot(to_rest) * idle;

  // A joint that is against its limit leaves the work to the others.
  for (int joint = 0; joint < 4; ++joint) {
    const Joint& own = joints_.at(joint);
    if (angles_.at(joint) == (change[joint] < 0 ? own.low : own.high)) {
      jacobian.col(joint).setZero();
      change = least_squares(jacobian, error, damping);
    }
  }
  change *= fastest_turn / std::max(change.cwiseAbs().maxCoeff(), fastest_turn);
  for (int joint = 0; joint < 4; ++joint) {
    angles_.at(joint) = std::clamp(angles_.at(joint) + change[joint], joints_.at(joint).low,
                                   joints_.at(joint).high);
  }
}

void Limb::follow(Vec3 target, int ticks) {
  constexpr int steps_a_tick = 4;
  // An elbow that is nearly straight must turn fast to shorten the limb at all.
  constexpr float fastest_turn = glm::radians(9.0F) / steps_a_tick;
  for (int each = 0; each < ticks * steps_a_tick; ++each) {
    step(target, 0.25F * (bones_.x + bones_.y), 0.02F, fastest_turn);
  }
}

void Limb::solve(Vec3 target) {
  constexpr float near_enough = 0.003F;  // m
  Angles best = angles_;
  // Joint limits can trap the solver, so it starts again from each corner of the shoulder's range
  // in turn.
  for (unsigned start = 0; start <= 8 && glm::distance(end_at(best), target) > near_enough;
       ++start) {
    for (unsigned joint = 0; start > 0 && joint < 4; ++joint) {
      const Joint& own = joints_.at(joint);
      const float share = (start >> joint & 1U) != 0 ? 0.8F : 0.2F;
      angles_.at(joint) = glm::mix(own.low, own.high, joint < 3 ? share : 0.5F);
    }
    for (int each = 0; each < 40; ++each) {
      step(target, each < 20 ? 0.08F : 0.03F, each < 20 ? 0.1F : 0, 1);
    }
    if (glm::distance(end(), target) < glm::distance(end_at(best), target) - 1e-4F) {
      best = angles_;
    }
  }
  angles_ = best;
}

Reach::Reach(const Skeleton& skeleton, const std::string& last)
    : bones_(chain_to(skeleton, last)),
      offsets_{skeleton.bones.at(bones_[1]).rest.position,
               skeleton.bones.at(bones_[2]).rest.position,
               skeleton.bones.at(bones_[3]).rest.position},
      limb_((last.starts_with("hand") ? Limb::arm : Limb::leg)(
          last.ends_with("left") ? 1 : -1, {glm::length(offsets_[1]), glm::length(offsets_[2])})) {}

void Reach::put(Posture& placed, const Pose& wanted, float seconds) {
  constexpr float lost = 0.15F;  // m behind a target that it could have
  const Pose& trunk = placed.at(bones_[0]);
  const Vec3 target = inverse(trunk).to_world(wanted.position) - offsets_[0];
  limb_.follow(target, std::clamp(static_cast<int>(std::ceil(60 * seconds)), 1, 15));
  const bool is_within_reach = glm::length(target) < glm::length(offsets_[1] + offsets_[2]);
  if (!std::exchange(has_begun_, true) ||
      (is_within_reach && glm::distance(limb_.end(), target) > lost)) {
    limb_.solve(target);
  }
  const Pose upper = placed.at(bones_[1]) = within(trunk, {offsets_[0], limb_.upper_turn()});
  const Pose lower = placed.at(bones_[2]) = within(upper, {offsets_[1], limb_.lower_turn()});
  // The wrist or the ankle gives by what little is left, so that a grip never slips.
  const Vec3 end = lower.to_world(offsets_[2]);
  const Vec3 left = wanted.position - end;
  placed.at(bones_[3]) = {end + left * (lost / std::max(glm::length(left), lost)), wanted.rotation};
}

}  // namespace hairpin::animation
