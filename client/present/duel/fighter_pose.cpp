#include "client/present/duel/fighter_pose.hpp"

namespace hairpin::present {
namespace {

Vec3 clear_of(const track::Track& track, Vec3 point, float radius) {
  for (const std::uint32_t index : track.obstacles.around(point)) {
    const Vec3 out = point - track.obstacles.all()[index].box.nearest_to(point);
    if (const float gap = glm::length(out); gap > 1e-4F && gap < radius) {
      point += out * (radius / gap - 1);
    }
  }
  point.z = std::max(point.z, track.ground_below(point).height + radius);
  return point;
}

}  // namespace

void FighterPose::advance(const physics::BodyState& body, const duel::Duellist& duellist,
                          const track::Track& track, float seconds) {
  const animation::Skeleton& skeleton = human_skeleton();
  flinch_ = duellist.health < std::exchange(health_, duellist.health)
                ? 1
                : flinch_ * std::exp(-5 * seconds);
  if (duellist.health > 0) {
    fall_.reset();
  }
  if (!fall_) {
    stand(body, duellist, seconds);
  }
  if (duellist.health <= 0 && !fall_) {
    const Pose& pose = body.pose;
    fall_.emplace(skeleton, bones_, -2.2F * pose.forward() + 0.7F * pose.left());
  }
  if (fall_) {
    fall_->advance(seconds,
                   [&](Vec3 point, float radius) { return clear_of(track, point, radius); });
    bones_ = fall_->posture();
    sword_ = animation::within(bones_.at(skeleton.bone("hand_right")), sword_in_hand_);
    // The sword tips until it lies along the ground.
    const float height = sword_.position.z - track.ground_below(sword_.position).height;
    const Vec3 way = sword_.forward();
    const Vec3 lying =
        glm::normalize(Vec3(Vec2(way) + 1e-3F, way.z * std::clamp(height - 0.2F, 0.0F, 1.0F)));
    sword_.rotation = Quat(way, lying) * sword_.rotation;
  }
}

void FighterPose::stand(const physics::BodyState& body, const duel::Duellist& duellist,
                        float seconds) {
  constexpr float full_stride = 1.6F;  // m/s
  constexpr float centre_height = 1;   // m
  const animation::Skeleton& skeleton = human_skeleton();
  const Pose& pose = body.pose;
  const Vec2 pace(glm::conjugate(pose.rotation) * body.velocity);
  stride_ = glm::mix(pace, stride_, std::exp(-12 * seconds));
  clock_ = std::fmod(clock_ + seconds, 600.0F);
  const auto steps = [&](const char* clip, float speed) {
    return skeleton.play(clip, speed < 0 ? -clock_ : clock_);
  };
  const Vec2 effort = glm::abs(stride_);
  const animation::Posture walking =
      animation::blend(steps("advance", stride_.x), steps("sidestep", stride_.y),
                       effort.y / (effort.x + effort.y + 1e-3F));
  animation::Posture posture = animation::blend(skeleton.play("guard", clock_), walking,
                                                std::min(glm::length(stride_) / full_stride, 1.0F));
  posture = animation::blend(posture, skeleton.play("flinch", 0), 0.8F * flinch_);
  // The shoulders go with the sword, a little.
  posture.at(skeleton.bone("chest")).rotation *=
      glm::angleAxis(0.5F * (duellist.blade.hand.y + 0.1F), z_axis);
  posture.at(skeleton.bone("head")).rotation *=
      glm::angleAxis(-0.5F * (duellist.blade.hand.y + 0.1F), z_axis);
  bones_ = skeleton.placed(posture, {pose.to_world(-centre_height * z_axis), pose.rotation});

  const Vec3 grip = pose.to_world(duellist.blade.hand);
  const Pose fist = fist_at(grip, pose.rotation * duellist.blade.way,
                            bones_.at(skeleton.bone("arm_right")).position);
  arm_.put(bones_, fist, seconds);
  sword_ = {grip, fist.rotation};
  sword_in_hand_ = animation::within(animation::inverse(fist), sword_);
}

}  // namespace hairpin::present
