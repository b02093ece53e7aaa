#include "core/bodies/fighter/sweep.hpp"

#include "core/physics/time_step.hpp"

namespace hairpin::fighter {
namespace {

constexpr float blade_radius = 0.015F;  // m

struct Nearest {
  float gap = 1e9F;  ///< m
  float along = 0;   ///< The share of the blade's length.
  Limb limb = Limb::torso;
};

Nearest nearest_between(Vec3 grip, Vec3 point, const Capsule& capsule) {
  const Vec3 first = point - grip;
  const Vec3 second = capsule.to - capsule.from;
  const Vec3 apart = grip - capsule.from;
  const float first_squared = glm::dot(first, first);
  const float second_squared = glm::dot(second, second) + 1e-9F;
  const float both = glm::dot(first, second);
  const float skew = first_squared * second_squared - both * both;
  const auto share = [](float value) { return std::clamp(value, 0.0F, 1.0F); };
  const float guess =
      skew < 1e-9F
          ? 0
          : share((both * glm::dot(second, apart) - second_squared * glm::dot(first, apart)) /
                  skew);
  const float on_second = share((both * guess + glm::dot(second, apart)) / second_squared);
  const float on_first = share((both * on_second - glm::dot(first, apart)) / first_squared);
  return {
      glm::length(apart + on_first * first - on_second * second) - capsule.radius - blade_radius,
      on_first, capsule.limb};
}

Nearest nearest_on(const Stance& attacker, const Stance& defender, Target target) {
  const auto seen = [&](Vec3 own) {
    return glm::conjugate(defender.pose.rotation) *
           (attacker.pose.to_world(own) - defender.pose.position);
  };
  const Vec3 grip = seen(attacker.blade.hand);
  const Vec3 point = seen(attacker.blade.point());
  Nearest least;
  for (const Capsule& capsule : hitboxes_with(defender.blade)) {
    if ((capsule.limb == Limb::blade) == (target == Target::blade)) {
      const Nearest own = nearest_between(grip, point, capsule);
      least = own.gap < least.gap ? own : least;
    }
  }
  return least;
}

/// m that any part of a fighter or their blade can have gone. An elbow outruns its hand.
float furthest_travel(const Passage& passage) {
  const auto& [from, to] = passage;
  return glm::distance(from.pose.position, to.pose.position) +
         2.5F * glm::distance(from.pose.forward(), to.pose.forward()) +
         3 * glm::distance(from.blade.hand, to.blade.hand) +
         1.6F * blade_length * glm::distance(from.blade.way, to.blade.way);
}

}  // namespace

float Passage::blade_speed(float share) const {
  const auto place = [&](const Stance& stance) {
    return stance.pose.to_world(stance.blade.hand + share * blade_length * stance.blade.way);
  };
  return glm::distance(place(from), place(to)) / physics::tick_seconds;
}

std::optional<Touch> sweep(const Passage& attacker, const Passage& defender, Target target) {
  constexpr float shortest_step = 0.002F;  // m
  // Each step is too short for the gap to have closed in it.
  const float travel =
      std::clamp(furthest_travel(attacker) + furthest_travel(defender), 1e-6F, 20.0F);
  for (float share = 0;;) {
    const Nearest nearest = nearest_on(attacker.at(share), defender.at(share), target);
    if (nearest.gap <= 0) {
      return Touch{share, nearest.limb, attacker.blade_speed(nearest.along)};
    }
    if (share == 1) {
      return std::nullopt;
    }
    share = std::min(share + std::max(nearest.gap, shortest_step) / travel, 1.0F);
  }
}

}  // namespace hairpin::fighter
