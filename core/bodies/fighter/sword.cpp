#include "core/bodies/fighter/sword.hpp"

#include "core/physics/time_step.hpp"

namespace hairpin::fighter {
namespace {

Vec3 no_longer_than(Vec3 vector, float length) {
  return vector * (length / std::max(glm::length(vector), length));
}

/// Turns one direction toward another by at most `angle`. Both have length 1.
Vec3 turned_toward(Vec3 from, Vec3 to, float angle) {
  const float along = glm::dot(from, to);
  if (along >= maths::cos(angle)) {
    return to;
  }
  Vec3 aside = to - along * from;
  if (glm::length(aside) < 1e-3F) {
    aside = glm::cross(from, std::abs(from.y) < 0.7F ? y_axis : z_axis);
  }
  return glm::normalize(maths::cos(angle) * from + maths::sin(angle) * glm::normalize(aside));
}

Vec3 across_the_body(Vec2 side) {
  return glm::normalize(Vec3(0, side));
}

}  // namespace

SwordOrder SwordOrder::toward(const Blade& blade) {
  SwordOrder order;
  const auto whole = [](float value) {
    return static_cast<std::int8_t>(
        std::isnan(value) ? 0 : std::lround(std::clamp(value, -127.0F, 127.0F)));
  };
  for (int axis = 0; axis < 3; ++axis) {
    order.hand.at(axis) = whole(100 * blade.hand[axis]);
    order.way.at(axis) = whole(127 * blade.way[axis]);
  }
  return order;
}

Blade SwordOrder::blade() const {
  const Vec3 pointing(way[0], way[1], way[2]);
  return pointing == Vec3(0)
             ? Blade()
             : Blade{Vec3(hand[0], hand[1], hand[2]) / 100.0F, glm::normalize(pointing)};
}

Blade wield(const Blade& blade, const Blade& wanted, float vigour) {
  const Vec3 hand = sword_shoulder + no_longer_than(wanted.hand - sword_shoulder, sword_reach);
  return {
      blade.hand + no_longer_than(hand - blade.hand, vigour * fastest_hand * physics::tick_seconds),
      turned_toward(blade.way, wanted.way, vigour * fastest_blade_turn * physics::tick_seconds)};
}

Blade blend(const Blade& from, const Blade& to, float share) {
  const float angle = maths::acos(std::clamp(glm::dot(from.way, to.way), -1.0F, 1.0F));
  return {glm::mix(from.hand, to.hand, share), turned_toward(from.way, to.way, share * angle)};
}

Blade guard_on(Vec2 side) {
  const float out = glm::smoothstep(0.5F * thrusting_side, 0.7F, glm::length(side));
  if (out == 0) {
    return {};
  }
  const Vec3 toward = across_the_body(side);
  // Square to the cut, with the hilt low or to the right.
  const Vec3 across = glm::cross(x_axis, toward) * (toward.y > 0.45F ? 1.0F : -1.0F);
  const Vec3 middle = Vec3(0.44F, 0, 0.42F) + Vec3(0, 0.34F, 0.42F) * toward;
  return blend({}, {middle - 0.42F * across, glm::normalize(across + 0.15F * x_axis)}, out);
}

Blade strike_from(Vec2 side, float share) {
  if (glm::length(side) < thrusting_side) {
    const float out = std::min(2.2F * share, 1.0F);
    return {glm::mix(Vec3(-0.08F, -0.28F, 0.16F), Vec3(0.64F, -0.12F, 0.3F), out),
            glm::normalize(Vec3(1, 0.12F, 0.02F))};
  }
  const Vec3 toward = across_the_body(side);
  const float angle = glm::radians(glm::mix(112.0F, -58.0F, share));
  // Drawn back to the left, the arm goes under the chin and not across the eyes.
  const float dip = 0.4F * std::max(toward.y * toward.z * maths::sin(angle), 0.0F);
  return {Vec3(0.34F + 0.28F * maths::cos(angle), -0.1F, 0.38F - dip) +
              0.38F * maths::sin(angle) * toward,
          maths::cos(angle) * x_axis + maths::sin(angle) * toward};
}

Hitboxes hitboxes_with(const Blade& blade) {
  constexpr float arm_bone = sword_reach / 2 + 0.005F;
  const Vec3 half = (blade.hand - sword_shoulder) / 2.0F;
  const Vec3 outward(-0.2F, -0.5F, -1);
  const Vec3 bend = outward - half * glm::dot(outward, half) / (glm::dot(half, half) + 1e-6F);
  const Vec3 elbow = sword_shoulder + half +
                     bend / (glm::length(bend) + 1e-3F) *
                         std::sqrt(std::max(square(arm_bone) - glm::dot(half, half), 0.0F));
  return {{{{0.02F, 0, 0.62F}, {0.02F, 0, 0.68F}, 0.125F, Limb::head},
           {{0, -0.08F, 0.34F}, {0, 0.08F, 0.34F}, 0.16F, Limb::torso},
           {{0, 0, 0.2F}, {0, 0, -0.05F}, 0.17F, Limb::torso},
           {sword_shoulder, elbow, 0.06F, Limb::arm},
           {elbow, glm::mix(elbow, blade.hand, 0.7F), 0.05F, Limb::arm},
           {{0, 0.2F, 0.45F}, {-0.06F, 0.27F, 0.15F}, 0.06F, Limb::arm},
           {{-0.06F, 0.27F, 0.15F}, {0.2F, 0.2F, 0.08F}, 0.05F, Limb::arm},
           {{0, -0.1F, -0.1F}, {0.2F, -0.13F, -0.5F}, 0.09F, Limb::leg},
           {{0.2F, -0.13F, -0.5F}, {0.18F, -0.15F, -0.93F}, 0.07F, Limb::leg},
           {{0, 0.1F, -0.1F}, {0, 0.14F, -0.53F}, 0.09F, Limb::leg},
           {{0, 0.14F, -0.53F}, {-0.2F, 0.17F, -0.93F}, 0.07F, Limb::leg},
           {blade.hand - 0.08F * blade.way, blade.point(), 0.07F, Limb::blade}}};
}

}  // namespace hairpin::fighter
