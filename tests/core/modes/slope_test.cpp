#include "core/bodies/snowboard/snowboard.hpp"
#include "core/modes/slope/mode.hpp"
#include "tests/support/country.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using race::EventKind;

float fall_line(Vec2 at) {
  return -0.3F * at.x;
}

TEST(Slope, AMissedGateCostsThreeSecondsAndTheRunDoesNotRank) {
  CountryRace race(
      country("slope", R"({"events": [{"name": "gates", "mode": "slope", "start": [0, 0, 0],
      "grid": [[0, 0], [0, 6]], "checkpoints": [[40, 0, 3], [80, 0, 10]]}]})",
              fall_line),
      2);
  EXPECT_EQ(count_of(race.hold({}, 700), EventKind::gate_missed), 1);
  ASSERT_TRUE(race.over());
  EXPECT_NEAR(race.standing(1).finish_ms - race.standing(0).finish_ms, 3000, 5);
  EXPECT_EQ(race.standing(0).ranked_lap_ms(), race.standing(0).finish_ms);
  EXPECT_EQ(race.standing(1).ranked_lap_ms(), 0);
}

TEST(Slope, ASpinScoresMoreThanAirAndAFallNothing) {
  const auto score_of = [](int spin_ticks) {
    CountryRace race(country("slope", "{}", fall_line));
    race.place(0, {0, 0}, 0, 12);
    snowboard::Controls crouch;
    crouch.buttons.set(snowboard::Button::crouch, true);
    snowboard::Controls spin;
    spin.lean.set(1);
    race.hold(crouch, snowboard::longest_crouch_ticks);
    race.hold({}, 9);
    race.hold(spin, spin_ticks);
    race.hold({}, 60);
    return race.status(0).score;
  };
  EXPECT_GT(score_of(0), 0);
  EXPECT_EQ(score_of(25), score_of(0) + 75);
  EXPECT_EQ(score_of(38), 0);
}

TEST(Slope, ATreeFellsARiderWhoGetsUpAgain) {
  CountryRace race(country("slope", R"({"props": [{"model": "conifer", "material": "wood",
      "boxes": [{"at": [0, 0, 2], "size_m": [0.5, 0.5, 4]}], "places": [[10, 0, -3]]}]})",
                           fall_line));
  race.place(0, {0, 0}, 0, 12);
  EXPECT_EQ(count_of(race.hold({}, 60), slope::fall_event), 1);
  EXPECT_LT(race.state(0).pose.position.x, 10);
  race.hold({}, snowboard::fall_ticks);
  EXPECT_EQ(race.body<snowboard::Snowboard>(0).state().fallen_ticks, 0);
}

}  // namespace
}  // namespace hairpin::test
