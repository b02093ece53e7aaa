#include "client/present/car/driver_pose.hpp"
#include "client/present/duel/fighter_pose.hpp"
#include "client/present/slope/rider_pose.hpp"
#include "core/maths/random.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/tracks.hpp"

namespace hairpin::test {
namespace {

using animation::Limb;

constexpr Vec2 arm_bones{0.32F, 0.3F};

const animation::Skeleton& skeleton() {
  return present::human_skeleton();
}

Vec3 joint_of(const animation::Posture& bones, const char* name) {
  return bones.at(skeleton().bone(name)).position;
}

/// Where a hand is by its forearm alone, without the wrist's give.
Vec3 end_of_forearm(const animation::Posture& bones, const char* name) {
  return bones.at(skeleton().bone(name)).to_world(-arm_bones.y * z_axis);
}

bool keeps_its_limits(const Limb& limb) {
  return std::ranges::equal(limb.angles(), limb.joints(),
                            [](float angle, const Limb::Joint& joint) {
                              return angle >= joint.low && angle <= joint.high;
                            });
}

TEST(Limb, EndsWithinACentimetreOfTenThousandReachableTargetsAndKeepsItsLimits) {
  Random random(1);
  for (const Limb& fresh : {Limb::arm(-1, arm_bones), Limb::leg(1, {0.44F, 0.41F})}) {
    int reached = 0;
    for (int each = 0; each < 10'000; ++each) {
      Limb::Angles angles{};
      std::ranges::transform(fresh.joints(), angles.begin(), [&](const Limb::Joint& joint) {
        return random.uniform(joint.low, joint.high);
      });
      Limb limb = fresh;
      limb.solve(fresh.end_at(angles));
      ASSERT_TRUE(keeps_its_limits(limb));
      reached += glm::distance(limb.end(), fresh.end_at(angles)) < 0.01F ? 1 : 0;
    }
    fmt::print("{} of 10,000 were reached.\n", reached);
    EXPECT_GE(reached, 9900);
  }
}

TEST(Limb, FollowsSmoothPathsThroughFullStretchWithNoJump) {
  Random random(2);
  float largest = 0;
  float furthest_behind = 0;
  for (int path = 0; path < 100; ++path) {
    const Vec2 bearing(random.uniform(-0.5F, 0.3F), random.uniform(-0.6F, 0.4F));
    const float pace = random.uniform(1, 4);
    const auto target_at = [&](int tick) {
      const float phase = pace * static_cast<float>(tick) / 60;
      const Vec3 way(1, bearing + 0.35F * Vec2(std::sin(0.7F * phase), std::sin(0.9F * phase)));
      return glm::normalize(way) * (0.55F - 0.22F * std::cos(phase));  // Out to 0.77 m, of 0.62.
    };
    Limb limb = Limb::arm(-1, arm_bones);
    limb.solve(target_at(0));
    for (int tick = 1; tick < 400; ++tick) {
      const Limb::Angles before = limb.angles();
      const Vec3 target = target_at(tick);
      limb.follow(target);
      ASSERT_TRUE(keeps_its_limits(limb));
      for (std::size_t joint = 0; joint < before.size(); ++joint) {
        largest = std::max(largest, glm::degrees(std::abs(limb.angles()[joint] - before[joint])));
      }
      furthest_behind = std::max(furthest_behind, glm::distance(limb.end(), target) -
                                                      std::max(glm::length(target) - 0.62F, 0.0F));
    }
  }
  fmt::print("At most {:.1f} degrees a tick, and {:.3f} m behind.\n", largest, furthest_behind);
  EXPECT_LT(largest, 10);
  EXPECT_LT(furthest_behind, 0.06);
}

TEST(Limb, UsesItsFreedomToComeBackToRest) {
  Limb limb = Limb::arm(1, arm_bones);
  const Vec3 home = limb.end();
  const Limb::Angles rest = limb.angles();
  limb.solve({0.1F, -0.25F, 0.3F});
  limb.follow(home, 200);
  EXPECT_THAT(limb.angles(), testing::Pointwise(testing::FloatNear(0.03F), rest));
}

TEST(Skeleton, PlaysItsClipsFromTheFileAndBlendsThem) {
  const auto head_in = [](const animation::Posture& posture) {
    return joint_of(skeleton().placed(posture, {}), "head");
  };
  const animation::Posture ride = skeleton().play("ride", 0);
  const animation::Posture tuck = skeleton().play("tuck", 0);
  EXPECT_LT(head_in(tuck).z, head_in(animation::blend(ride, tuck, 0.5F)).z - 0.1F);
  EXPECT_LT(head_in(animation::blend(ride, tuck, 0.5F)).z, head_in(ride).z - 0.1F);
  const auto foot_at = [](float seconds) {
    return joint_of(skeleton().placed(skeleton().play("advance", seconds), {}), "foot_left");
  };
  EXPECT_NEAR(foot_at(0).x - foot_at(0.25F).x, 0.4, 0.02);
  EXPECT_NEAR(foot_at(0).z, 0.08, 0.01);
  EXPECT_LT(glm::distance(foot_at(0.1F), foot_at(3.1F)), 1e-3);
  for (const auto& [name, mesh] : scenery::load_model("people")) {
    ASSERT_EQ(mesh.influences.size(), mesh.vertices.size());
    EXPECT_TRUE(std::ranges::any_of(mesh.influences, [](const scenery::Influence& each) {
      return each.shares.y > 0.2F;
    })) << name;
  }
}

TEST(People, ADriversHandsStayOnTheWheelAsItTurns) {
  present::DriverPose driver;
  const Pose wheel{{0.6F, 0, -0.29F}, glm::angleAxis(0.2F, y_axis)};
  for (int tick = 0; tick < 240; ++tick) {
    const animation::Posture bones =
        driver.hold({}, wheel, 2 * std::sin(static_cast<float>(tick) / 40), 1.0F / 60);
    for (const char* forearm : {"forearm_left", "forearm_right"}) {
      const Vec3 wrist = animation::inverse(wheel).to_world(end_of_forearm(bones, forearm));
      ASSERT_LT(std::hypot(wrist.x, std::hypot(wrist.y, wrist.z) - present::steering_wheel_radius),
                0.13)
          << tick;
    }
  }
}

TEST(People, ARidersFeetStayOnTheBoard) {
  present::RiderPose rider;
  snowboard::State state;
  state.velocity = 14.0F * x_axis;
  for (int tick = 0; tick < 300; ++tick) {
    state.edge = 0.5F * std::sin(static_cast<float>(tick) / 25);
    state.controls.tuck.set(tick % 100 < 50 ? 1 : 0);
    rider.advance(state, 1.0F / 60);
    for (const auto& [shin, along] : {std::pair("shin_left", 0.27F), {"shin_right", -0.27F}}) {
      const Vec3 ankle = rider.bones().at(skeleton().bone(shin)).to_world(-0.41F * z_axis);
      ASSERT_LT(glm::distance(ankle, rider.snowboard().to_world({along, 0.04F, 0.125F})), 0.05)
          << tick;
    }
  }
}

TEST(People, AFightersArmFollowsTheHandAndTheyFallInOnePieceWhenBeaten) {
  const TrackPointer track = shipped_track("courtyard");
  present::FighterPose fighter;
  duel::Duellist duellist;
  physics::BodyState body;
  body.pose.position = z_axis;
  for (const Vec2 side : {Vec2(0, 1), Vec2(1, 0), Vec2(-1, 0), Vec2(0, 0)}) {
    for (int tick = 0; tick < 40; ++tick) {
      duellist.blade = fighter::wield(duellist.blade, fighter::guard_on(side));
      fighter.advance(body, duellist, *track, 1.0F / 60);
    }
    EXPECT_LT(glm::distance(end_of_forearm(fighter.bones(), "forearm_right"),
                            duellist.blade.hand + z_axis),
              0.13);
  }
  duellist.health = 0;
  fighter.advance(body, duellist, *track, 0.1F);
  EXPECT_GT(joint_of(fighter.bones(), "head").z, 1.2);
  for (int frame = 0; frame < 30; ++frame) {
    fighter.advance(body, duellist, *track, 0.1F);
  }
  for (std::size_t bone = 1; bone < skeleton().bones.size(); ++bone) {
    const Vec3 at = fighter.bones()[bone].position;
    EXPECT_THAT(at.z, AllOf(testing::Gt(0), testing::Lt(0.5))) << skeleton().bones[bone].name;
    EXPECT_NEAR(glm::distance(at, fighter.bones()[skeleton().bones[bone].parent].position),
                glm::length(skeleton().bones[bone].rest.position), 0.04);
  }
}

}  // namespace
}  // namespace hairpin::test
