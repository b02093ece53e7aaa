#include "tests/support/country.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using race::EventKind;

/// A pillar 100 m east of the start.
TrackPointer yard(const std::string& mode = "rally") {
  return country(mode, R"({"props": [{"model": "wall", "material": "stone",
      "boxes": [{"at": [0, 0, 2], "size_m": [4, 4, 4]}], "places": [[100, 0, 0]]}]})");
}

std::vector<race::RaceEvent> crash(CountryRace& race, float speed, float aside = 0) {
  race.place(0, {98 - race.car_settings(0).size.x, aside}, 0, speed);
  return race.hold({}, 30);
}

TEST(Damage, TheDentIsWhereTheHitWasAndAsDeepAsItWasHard) {
  for (const float side : {-1.0F, 1.0F}) {
    float shallower = 0;
    for (const float speed : {10.0F, 18.0F}) {
      CountryRace race(yard());
      crash(race, speed, -2.7F * side);
      const race::Dent& dent = race.status(0).dents[0];
      EXPECT_GT(dent.share().x, 0.8);
      EXPECT_GT(dent.share().y * side, 0.35);
      EXPECT_GT(dent.severity(), std::exchange(shallower, dent.severity()));
    }
  }
}

TEST(Damage, ADentedCarPullsToThatSideAndIsSlower) {
  CountryRace race(yard(), 2);
  crash(race, 24, -2.5F);
  race.place(0, {-250, 50});
  race.place(1, {-250, -50});
  race.hold(pedals(1), 5 * physics::ticks_per_second);
  EXPECT_GT(race.car(0).pose.position.y - 50, 0.5);
  EXPECT_NEAR(race.car(1).pose.position.y, -50, 0.1);
  EXPECT_LT(race.car(0).speed(), 0.97 * race.car(1).speed());
}

TEST(Damage, AWreckSitsForThreeSecondsAndComesBackMended) {
  for (const auto& [mode, speed] : {std::pair("rally", 30.0F), {"arena", 18.0F}}) {
    CountryRace race(yard(mode));
    EXPECT_EQ(count_of(crash(race, speed), EventKind::wreck), 0) << mode;
    EXPECT_EQ(count_of(crash(race, speed), EventKind::wreck), 1) << mode;
    race.hold(pedals(1), 2 * physics::ticks_per_second);
    EXPECT_LT(race.car(0).speed(), 0.5);
    EXPECT_EQ(count_of(race.hold({}, physics::ticks_per_second), EventKind::reset), 1);
    EXPECT_EQ(race.car(0).damage, 0);
    EXPECT_EQ(race.status(0).dents, race::Dents());
  }
}

TEST(Damage, OnACircuitAPlayersWreckComesBackHalfMended) {
  GreenRace race(strip());
  for (int hit = 0; hit < 5 && race.status(0).wrecked_at == 0; ++hit) {
    race.start_at(0, 500, 15, 45);
    aim_car(race, 0, pi / 2);
    race.hold({}, 2 * physics::ticks_per_second);
  }
  ASSERT_GT(race.status(0).wrecked_at, 0);
  race.hold({}, race::wreck_ticks);
  EXPECT_FLOAT_EQ(race.car(0).damage, 0.5);
  EXPECT_FALSE(race.standing(0).out());
}

TEST(Damage, ARoomCanTurnItOff) {
  const TrackPointer track = yard();
  race::Settings settings = settings_in(*track, {}, 1);
  settings.options.damage = false;
  CountryRace race(track, settings);
  EXPECT_EQ(count_of(crash(race, 40), EventKind::contact), 1);
  EXPECT_EQ(race.car(0).damage, 0);
  EXPECT_EQ(race.status(0).dents, race::Dents());
}

}  // namespace
}  // namespace hairpin::test
