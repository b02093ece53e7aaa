#include <set>

#include "core/modes/arena/mode.hpp"
#include "core/modes/arena/state.hpp"
#include "tests/support/country.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using arena::Power;

/// A coin of 100 and a power-up, far from the grid.
struct Round : CountryRace {
  static constexpr Vec2 coin{0, 50};
  static constexpr Vec2 power_up{0, -50};

  Round() : CountryRace(country("arena", R"({"pickups": [[0, 50, 0, 100], [0, -50, 0, 0]]})"), 2) {}

  /// The first car takes it.
  explicit Round(Power power) : Round() {
    race::Scene dealt = scene();
    dealt.mode<arena::State>().pickups[1].power = power;
    set_scene(dealt);
    place(0, power_up);
    place(1, {10, -50});
    EXPECT_EQ(count_of(hold({}, 1), arena::power_event), 1);
  }

  /// Each car's speed after 3 s flat out.
  Vec2 sprint() {
    place(0, {0, 100});
    place(1, {0, 120});
    hold(pedals(1), 180);
    return {car(0).speed(), car(1).speed()};
  }

  /// Each car's acceleration to the left, on full lock from 6 m/s.
  Vec2 turn() {
    place(0, {0, 100}, 0, 6);
    place(1, {0, 120}, 0, 6);
    hold(pedals(0.3F, 0, 1), 20);
    return Vec2(car(0).velocity.y, car(1).velocity.y) * 3.0F;
  }
};

TEST(Arena, OfTwoCarsThatReachACoinInOneTickTheNearerGetsIt) {
  for (const float bias : {-0.05F, 0.0F, 0.05F}) {
    Round round;
    round.place(0, Round::coin + Vec2(0, 0.4F + bias));
    round.place(1, Round::coin - Vec2(0, 0.4F - bias));
    EXPECT_EQ(count_of(round.hold({}, 30), arena::coin_event), 1);
    EXPECT_EQ(round.status(0).score + round.status(1).score, 100);
    EXPECT_EQ(round.status(1).score, bias > 0 ? 100 : 0);
  }
}

TEST(Arena, ACoinComesBackAndTheHigherScoreWinsAtTheBell) {
  Round round;
  round.place(1, Round::coin);
  round.hold({}, 15 * physics::ticks_per_second);
  EXPECT_EQ(round.status(1).score, 100);
  round.hold({}, 2 * physics::ticks_per_second);
  EXPECT_EQ(round.status(1).score, 200);
  round.hold({}, round.last_tick() - round.tick());
  EXPECT_EQ(round.seconds(), 120);
  EXPECT_EQ(round.standing(1).position, 1);
  EXPECT_EQ(round.status(1).coins, round.status(1).score);
}

TEST(Arena, WhatTheAiTakesForAnAbsentPlayerIsNotBanked) {
  Round round;
  round.place(0, Round::coin);
  round.step(std::vector<race::Input>(2, {{}, true}));
  EXPECT_EQ(round.status(0).score, 100);
  EXPECT_EQ(round.status(0).coins, 0);
}

TEST(Arena, TheSeedDealsTheSpawnPoints) {
  const TrackPointer warehouse = shipped_track("warehouse");
  race::Settings settings = settings_in(*warehouse, {}, 8);
  std::set<std::pair<float, float>> places;
  for (settings.seed = 0; settings.seed < 40; ++settings.seed) {
    const Vec3 place = race::Race(warehouse, settings).state(0).pose.position;
    places.emplace(place.x, place.y);
  }
  EXPECT_GE(places.size(), 6);
}

TEST(PowerUp, NitroSpeedsTheTakerUntilItRunsOut) {
  const Vec2 usual = Round().sprint();
  Round round(Power::nitro);
  const Vec2 speeds = round.sprint();
  EXPECT_GT(speeds[0], 1.25 * usual[0]);
  EXPECT_NEAR(speeds[1], usual[1], 0.01);
  round.hold({}, 2 * physics::ticks_per_second);
  EXPECT_NEAR(round.sprint()[0], usual[0], 0.01);
}

TEST(PowerUp, DoublePointsDoublesOnlyTheTakersCoins) {
  for (const int racer : {0, 1}) {
    Round round(Power::double_points);
    round.place(racer, Round::coin);
    round.hold({}, 1);
    EXPECT_EQ(round.status(racer).score, racer == 0 ? 200 : 100);
  }
}

TEST(PowerUp, PunchThrowsTheOthersUpAndAwayAndTheyLandOnTheirWheels) {
  Round round(Power::punch);
  round.hold({}, 20);
  EXPECT_GT(round.car(1).pose.position.z, 0.5);
  EXPECT_LT(round.car(0).speed(), 0.1);
  round.hold({}, 120);
  EXPECT_GT(round.car(1).pose.position.x, 11);
  EXPECT_GT(round.car(1).pose.up().z, 0.99);
}

TEST(PowerUp, SlowHoldsTheOthersBack) {
  const Vec2 usual = Round().sprint();
  const Vec2 speeds = Round(Power::slow).sprint();
  EXPECT_NEAR(speeds[0], usual[0], 0.01);
  EXPECT_LT(speeds[1], 0.6 * usual[1]);
}

TEST(PowerUp, ReverseSteeringTurnsTheOthersTheOtherWay) {
  const Vec2 pulls = Round(Power::reverse_steering).turn();
  EXPECT_GT(pulls[0], 4);
  EXPECT_NEAR(pulls[1], -pulls[0], 0.1);
}

TEST(PowerUp, LowFrictionTakesTheOthersGrip) {
  const Vec2 pulls = Round(Power::low_friction).turn();
  EXPECT_NEAR(pulls[0], Round().turn()[0], 0.05);
  EXPECT_LT(pulls[1], 0.5 * pulls[0]);
}

TEST(Upgrades, EachHelpsAndKeepsTheRoundOffTheLeaderboards) {
  const TrackPointer track = country("arena", R"({"pickups": [[0, 50, 0, 100]]})");
  race::Settings settings = settings_in(*track, {}, 2);
  settings.entrants[1].upgrades = {3, 3, 3};
  CountryRace round(track, settings);
  round.place(0, Round::coin + Vec2(0, 0.8F));
  round.place(1, Round::coin - Vec2(0, 0.9F));
  round.hold(pedals(1), 50);
  EXPECT_EQ(round.status(1).score, 100);
  EXPECT_GT(round.car(1).speed(), 1.05 * round.car(0).speed());
  round.hold({}, round.last_tick() - round.tick());
  EXPECT_GT(round.standing(0).ranked_lap_ms(), 0);
  EXPECT_EQ(round.standing(1).ranked_lap_ms(), 0);

  settings.ranked = true;
  EXPECT_THAT(error_of([&] { race::check_settings(settings, *track); }), HasSubstr("pgrades"));
}

}  // namespace
}  // namespace hairpin::test
