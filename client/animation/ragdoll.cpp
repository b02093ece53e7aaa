#include "client/animation/ragdoll.hpp"

#include <utility>

#include <glm/gtc/quaternion.hpp>

namespace hairpin::animation {
namespace {

constexpr float ragdoll_step = 1.0F / 120;  // s

}  // namespace

Ragdoll::Ragdoll(const Skeleton& skeleton, const Posture& placed, Vec3 shove)
    : first_(placed),
      tips_(placed.size(), -1),
      ways_(placed.size()),
      trunk_{skeleton.bone("hips"), skeleton.bone("head"), skeleton.bone("arm_left"),
             skeleton.bone("arm_right")} {
  const auto count = static_cast<int>(placed.size());
  const auto in_trunk = [&](int bone) { return bone <= skeleton.bone("chest"); };
  std::vector<int> rigid;
  for (int bone = 0; bone < count; ++bone) {
    const int parent = skeleton.bones[bone].parent;
    weights_.push_back({placed[bone].position, {}, in_trunk(bone) ? 0.14F : 0.07F});
    if (in_trunk(parent)) {
      std::ranges::for_each(rigid, [&](int other) { tie(bone, other); });
      rigid.push_back(bone);
      continue;
    }
    tips_[parent] = bone;
    tie(bone, parent);
    if (const int root = skeleton.bones[parent].parent; !in_trunk(root)) {
      // An elbow or a knee folds only so far.
      ties_.push_back({bone, root, 0.3F, 1});
    }
  }
  const int crown = tips_[trunk_[1]] = count;
  weights_.push_back({placed[trunk_[1]].to_world(0.15F * z_axis), {}, 0.12F});
  tie(crown, trunk_[1]);
  for (const int brace : {trunk_[0], trunk_[2], trunk_[3]}) {
    tie(crown, brace, 0.96F);
  }
  for (int bone = 0; bone < count; ++bone) {
    if (tips_[bone] >= 0) {
      ways_[bone] = glm::normalize(weights_[tips_[bone]].at - weights_[bone].at);
    }
  }
  const float lowest =
      std::ranges::min(weights_, {}, [](const Weight& each) { return each.at.z; }).at.z;
  for (Weight& weight : weights_) {
    weight.before = weight.at - shove * ragdoll_step * (weight.at.z - lowest) /
                                    std::max(weights_[crown].at.z - lowest, 0.1F);
  }
  first_trunk_turn_ = trunk_turn();
}

void Ragdoll::tie(int first, int second, float shortest_share) {
  const float length = glm::distance(weights_[first].at, weights_[second].at);
  ties_.push_back({first, second, shortest_share * length, length});
}

void Ragdoll::step(const Clearing& clear) {
  constexpr float kept_in_air = 0.997F;
  constexpr float kept_on_the_ground = 0.8F;
  for (Weight& weight : weights_) {
    const Vec3 moved = kept_in_air * (weight.at - weight.before);
    weight.before =
        std::exchange(weight.at, weight.at + moved - gravity * square(ragdoll_step) * z_axis);
  }
  for (int pass = 0; pass < 8; ++pass) {
    for (const Tie& each : ties_) {
      const Vec3 apart = weights_[each.second].at - weights_[each.first].at;
      const float length = glm::length(apart) + 1e-6F;
      const Vec3 mend =
          apart * (0.5F * (1 - std::clamp(length, each.shortest, each.longest) / length));
      weights_[each.first].at += mend;
      weights_[each.second].at -= mend;
    }
  }
  for (Weight& weight : weights_) {
    if (const Vec3 cleared = clear(weight.at, weight.radius); cleared != weight.at) {
      weight.before = cleared - kept_on_the_ground * Vec3(Vec2(cleared - weight.before), 0);
      weight.at = cleared;
    }
  }
}

void Ragdoll::advance(float seconds, const Clearing& clear) {
  for (owed_ += std::min(seconds, 1.0F); owed_ >= ragdoll_step; owed_ -= ragdoll_step) {
    step(clear);
  }
}

Quat Ragdoll::trunk_turn() const {
  const Vec3 up = glm::normalize(weights_[trunk_[1]].at - weights_[trunk_[0]].at);
  const Vec3 forward =
      glm::normalize(glm::cross(weights_[trunk_[2]].at - weights_[trunk_[3]].at, up));
  return glm::quat_cast(glm::mat3(forward, glm::cross(up, forward), up));
}

Posture Ragdoll::posture() const {
  const Quat carried = trunk_turn() * glm::conjugate(first_trunk_turn_);
  Posture posture;
  Quat turn = carried;
  for (std::size_t bone = 0; bone < first_.size(); ++bone) {
    // A hand or a foot keeps the turn of the bone before it.
    if (tips_[bone] >= 0) {
      const Vec3 way = glm::normalize(weights_[tips_[bone]].at - weights_[bone].at);
      turn = Quat(carried * ways_[bone], way) * carried;
    }
    posture.push_back({weights_[bone].at, turn * first_[bone].rotation});
  }
  return posture;
}

}  // namespace hairpin::animation
