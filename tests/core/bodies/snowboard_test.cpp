#include "core/bodies/snowboard/snowboard.hpp"

#include "core/maths/random.hpp"
#include "core/physics/placement.hpp"
#include "tests/support/country.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

/// One board, with no race round it.
struct Rider {
  Rider(TrackPointer land, Vec2 at, float heading, float speed) : track(std::move(land)) {
    state.pose = physics::standing_pose(body, *track, at, heading);
    state.velocity = state.pose.forward() * speed;
  }

  void ride(int ticks, float tuck = 0, float brake = 0, float steer = 0) {
    state.controls.tuck.set(tuck);
    state.controls.brake.set(brake);
    state.controls.lean.set(steer);
    state.controls.buttons.set(snowboard::Button::crouch, crouching);
    for (int tick = 0; tick < ticks; ++tick) {
      snowboard::ride(body, *track, state, readings);
    }
  }

  /// Returns how it came down.
  snowboard::Landing jump(int spin_ticks) {
    crouching = true;
    ride(snowboard::longest_crouch_ticks);
    crouching = false;
    ride(9);
    ride(spin_ticks, 0, 0, 1);
    while (!readings.landing && state.air_ticks > 0) {
      ride(1);
    }
    return readings.landing.value();
  }

  double energy() const {
    return square(double{state.speed()}) / 2 + double{gravity} * state.pose.position.z;
  }

  TrackPointer track;
  snowboard::Settings body =
      catalogue::load_car("freeride")->body->as<snowboard::Snowboard>().settings();
  snowboard::State state;
  snowboard::Readings readings;
  bool crouching = false;
};

TrackPointer plane(float degrees) {
  return country(
      "slope", "{}", [=](Vec2 at) { return -at.x * std::tan(glm::radians(degrees)); }, 1200, 8);
}

TEST(Snowboard, SpeedDownAPlaneMatchesTheClosedForm) {
  for (const float degrees : {8.0F, 15.0F, 25.0F, 40.0F}) {
    for (const float tuck : {0.0F, 1.0F}) {
      // From 6 m/s, past which a rider no longer pushes along.
      Rider rider(plane(degrees), {-550, 0}, 0, 6);
      const snowboard::Settings& board = rider.body;
      const double angle = glm::radians(degrees);
      const double pull = gravity * (std::sin(angle) - board.friction * std::cos(angle));
      const double drag = 0.5 * physics::air_density *
                          (tuck > 0 ? board.tucked_drag_area : rider.body.drag_area) /
                          rider.body.mass;
      const double terminal = std::sqrt(pull / drag);
      for (int second = 1; second <= 25; ++second) {
        rider.ride(physics::ticks_per_second, tuck);
        const double expected =
            terminal * std::tanh(second * pull / terminal + std::atanh(6 / terminal));
        ASSERT_NEAR(rider.state.speed() / expected, 1, 0.005)
            << degrees << "° at " << second << " s";
      }
    }
  }
}

TEST(Snowboard, ACleanCarveKeepsItsRadiusAsItSlows) {
  for (const float edge : {0.4F, 0.7F, 1.0F}) {
    Rider rider(country("slope"), {0, 0}, 0, 10.5F);
    rider.ride(20, 0, 0, edge);
    const float radius = rider.body.tightest_radius / edge;
    const Vec3 centre = rider.state.pose.position + radius * rider.state.pose.left();
    while (rider.state.speed() > 5.5F) {
      rider.ride(1, 0, 0, edge);
      ASSERT_NEAR(glm::distance(rider.state.pose.position, centre) / radius, 1, 0.02) << edge;
      ASSERT_LE(rider.readings.slip, 1);
    }
  }
}

TEST(Snowboard, PushedTooHardItSkidsWideAndLosesSpeed) {
  Rider carving(country("slope"), {0, 0}, 0, 20);
  Rider skidding = carving;
  carving.ride(60, 0, 0, 0.2F);
  skidding.ride(60, 0, 0, 1);
  EXPECT_LE(carving.readings.slip, 1);
  EXPECT_GT(skidding.readings.slip, 1);
  EXPECT_GT(std::abs(glm::dot(skidding.state.velocity, skidding.state.pose.left())), 3);
  EXPECT_LT(skidding.state.speed(), carving.state.speed() - 2);
}

TEST(Snowboard, NoRunGainsEnergyUnlessTheRiderPushesOrJumps) {
  const TrackPointer mountain = shipped_track("mountain");
  Random random(3);
  const auto within = [&](float reach) {
    return reach * static_cast<float>(random.below(2001) - 1000) / 1000;
  };
  int air_ticks = 0;
  for (int run = 0; run < 120; ++run) {
    // Every third run is in the park or the half-pipe.
    const Vec2 at =
        run % 3 == 0 ? Vec2(within(260) - 380, within(6)) : Vec2(within(600), within(600));
    Rider rider(mountain, at, within(pi), std::abs(within(22)));
    double least = rider.energy();
    for (int stretch = 0; stretch < 20; ++stretch) {
      const float steer = run % 2 == 0 ? within(1) : 0;
      for (int tick = 0; tick < 45; ++tick) {
        rider.ride(1, 0, 0, steer);
        ASSERT_LT(rider.energy(), least + 0.1) << "run " << run;  // J/kg: a centimetre of height.
        least = std::min(least, rider.energy());
        air_ticks += rider.state.air_ticks > 0 ? 1 : 0;
      }
    }
  }
  EXPECT_GT(air_ticks, 500);
}

TEST(Snowboard, AtRestItNeitherSpinsNorCreeps) {
  for (const auto& [degrees, heading, brake] :
       {std::tuple(0.0F, 1.0F, 0.0F), {2, 0, 0}, {25, pi / 2, 0}, {25, 0.6F, 1}}) {
    Rider rider(plane(degrees), {3, 3}, heading, 0);
    const Pose before = rider.state.pose;
    rider.ride(600, 0, brake);
    EXPECT_LT(glm::distance(rider.state.pose.position, before.position), 0.01) << degrees;
    EXPECT_LT(glm::distance(rider.state.pose.forward(), before.forward()), 0.002) << degrees;
  }
}

TEST(Snowboard, ItLandsAHalfTurnAndFallsFromAQuarter) {
  const auto jump = [](int spin_ticks) { return Rider(plane(15), {0, 0}, 0, 12).jump(spin_ticks); };
  EXPECT_FALSE(jump(0).fell);
  EXPECT_NEAR(jump(0).air_ticks, 53, 3);  // 2 × 4.2 m/s ÷ (g cos 15°)
  EXPECT_FALSE(jump(25).fell);
  EXPECT_EQ(jump(25).half_turns, 1);
  EXPECT_TRUE(jump(38).fell);
}

TEST(Snowboard, AHalfPipeSendsItUpAndTakesItBack) {
  Rider rider(shipped_track("mountain"), {-500, 0}, pi - 0.95F, 17);
  std::vector<float> sides;
  for (int tick = 0; tick < 9 * physics::ticks_per_second; ++tick) {
    rider.ride(1, 1);
    ASSERT_LT(std::abs(rider.state.pose.position.y), 11) << "It is on the deck.";
    if (const auto& landing = rider.readings.landing) {
      EXPECT_FALSE(landing->fell);
      sides.push_back(rider.state.pose.position.y);
    }
  }
  ASSERT_GE(sides.size(), 2);
  EXPECT_LT(sides[0] * sides[1], 0);
}

TEST(Snow, HasNoCreasesWhereItsCellsMeet) {
  const TrackPointer mountain = shipped_track("mountain");
  const track::Terrain& land = mountain->terrain;
  for (int i = 20; i < 1000; ++i) {
    const Vec2 seam = land.corner + land.cell * Vec2(i, 512 + i % 11);
    ASSERT_LT(glm::distance(land.ground(seam - 0.001F).normal, land.ground(seam + 0.001F).normal),
              0.005)
        << i;
  }
}

}  // namespace
}  // namespace hairpin::test
