#include <glm/gtx/closest_point.hpp>

#include "core/base/bytes.hpp"
#include "core/bodies/fighter/sweep.hpp"
#include "core/maths/random.hpp"
#include "core/physics/time_step.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

Vec3 any_way(Random& random) {
  return glm::normalize(Vec3(random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)));
}

/// By brute force: how far any point of the blade gets into any limb, at forty moments.
float deepest_cut(const fighter::Passage& attacker, const fighter::Stance& defender) {
  float deepest = -1;
  for (int moment = 0; moment <= 40; ++moment) {
    const fighter::Stance stance = attacker.at(static_cast<float>(moment) / 40);
    for (int along = 0; along <= 30; ++along) {
      const Vec3 point = stance.pose.to_world(
          glm::mix(stance.blade.hand, stance.blade.point(), static_cast<float>(along) / 30));
      for (const fighter::Capsule& limb : fighter::hitboxes_with(defender.blade)) {
        const float gap = glm::distance(point, glm::closestPointOnLine(point, limb.from, limb.to));
        deepest =
            limb.limb == fighter::Limb::blade ? deepest : std::max(deepest, limb.radius - gap);
      }
    }
  }
  return deepest;
}

TEST(Sword, ASwingOf20MetresASecondNeverPassesThroughALimbUnnoticed) {
  Random random(1);
  const fighter::Stance defender;
  int cuts = 0;
  int clean_through = 0;
  for (int swing = 0; swing < 600; ++swing) {
    const Vec3 way = glm::normalize(x_axis + 0.8F * any_way(random));
    const Vec3 aside = glm::normalize(glm::cross(way, any_way(random)));
    const Pose pose{{random.uniform(0.9F, 1.5F), 0, 0}, glm::angleAxis(pi, z_axis)};
    const fighter::Blade from{{0.45F, random.uniform(-0.4F, 0.3F), random.uniform(-0.2F, 0.6F)},
                              way};
    const fighter::Blade to{from.hand + 0.1F * aside, glm::normalize(way + 0.25F * aside)};
    const fighter::Passage attack{{pose, from}, {pose, to}};
    ASSERT_GE(attack.blade_speed(), 20);
    const float depth = deepest_cut(attack, defender);
    const bool is_noticed =
        fighter::sweep(attack, {defender, defender}, fighter::Target::body).has_value();
    ASSERT_TRUE(depth > 0 ? is_noticed : (!is_noticed || depth > -0.035F)) << swing;
    cuts += depth > 0 ? 1 : 0;
    const auto touches = [&](const fighter::Stance& still) {
      return fighter::sweep({still, still}, {defender, defender}, fighter::Target::body)
          .has_value();
    };
    clean_through += depth > 0 && !touches(attack.from) && !touches(attack.to) ? 1 : 0;
  }
  EXPECT_GT(cuts, 100);
  EXPECT_GT(clean_through, 3) << "These are the ones that a look at each tick would miss.";
}

TEST(Sword, NoOrderTakesItPastItsReachOrItsSpeeds) {
  Random random(2);
  fighter::Blade blade;
  float fastest_point = 0;
  for (int tick = 0; tick < 5000; ++tick) {
    const auto order = from_bytes<fighter::SwordOrder>(to_bytes(random.next()).substr(0, 7));
    const fighter::Blade before = std::exchange(blade, fighter::wield(blade, order.blade()));
    ASSERT_LE(glm::distance(blade.hand, fighter::sword_shoulder), fighter::sword_reach + 1e-4F);
    ASSERT_LE(glm::distance(blade.hand, before.hand) / physics::tick_seconds,
              fighter::fastest_hand + 0.01F);
    ASSERT_LE(glm::distance(blade.way, before.way) / physics::tick_seconds,
              fighter::fastest_blade_turn);
    fastest_point = std::max(fastest_point, glm::distance(blade.point(), before.point()));
  }
  EXPECT_GT(fastest_point / physics::tick_seconds, 20);
}

}  // namespace
}  // namespace hairpin::test
