#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

race::Settings session_settings(const track::Track& track, const race::Session& session,
                                int players = 1) {
  race::Settings settings = settings_on(track, players);
  race::set_session(settings, session);
  return settings;
}

TEST(Sessions, ALapAgainstTheClockIsAFlyingOneAndTheLastMayBeFinished) {
  GreenRace standing(shipped_track());
  let_ai_drive(standing);
  GreenRace flying(shipped_track(),
                   session_settings(*shipped_track(), {race::SessionKind::qualifying, 15}));
  let_ai_drive(flying);
  EXPECT_EQ(flying.standing(0).laps, 1);
  EXPECT_GT(flying.seconds(), 15);
  EXPECT_GT(flying.standing(0).ranked_lap_ms(), 0);
  EXPECT_LT(flying.standing(0).best_lap_ms, standing.standing(0).best_lap_ms - 1000);
}

TEST(Sessions, OneKeyRestartsTheLapInTheNextTick) {
  GreenRace race(shipped_track(),
                 session_settings(*shipped_track(), {race::SessionKind::practice, 600}));
  const Vec3 start = race.state(0).pose.position;
  ai::Field field(race);
  ASSERT_TRUE(drive_until(race, field, [&] { return race.standing(0).timing; }));
  race.hold(reset_button(), 1);
  EXPECT_LT(glm::distance(race.state(0).pose.position, start), 0.5F);
  EXPECT_FALSE(race.standing(0).timing);
  ASSERT_TRUE(drive_until(race, field, [&] { return race.standing(0).laps == 1; }));
  EXPECT_GT(race.standing(0).ranked_lap_ms(), 0) << "A restart does not spoil the next lap.";
}

TEST(Sessions, ASprintSetsATimeButNoLap) {
  GreenRace race(shipped_track(),
                 session_settings(*shipped_track(), {race::SessionKind::qualifying, 40, 5, 300}));
  let_ai_drive(race);
  EXPECT_THAT(race.standing(0).best_lap_ms,
              AllOf(testing::Gt(300'000 / 70), testing::Lt(300'000 / 15)));
  EXPECT_EQ(race.standing(0).laps, 0);
  EXPECT_EQ(race.standing(0).ranked_lap_ms(), 0);
  EXPECT_LE(race.seconds(), 45.1);
}

TEST(Sessions, ATimedRaceEndsWithTheLeadersLapAfterTimeIsUp) {
  GreenRace race(shipped_track(),
                 session_settings(*shipped_track(), {race::SessionKind::race, 40}, 2));
  let_ai_drive(race);
  for (const int racer : {0, 1}) {
    EXPECT_EQ(race.standing(racer).laps, 2);
    EXPECT_GT(race.standing(racer).finish_ms, 40'000);
  }
}

TEST(Sessions, ALappedCarFinishesAtItsNextCrossingBehindTheWinner) {
  GreenRace race(shipped_track(), 2, 3);
  ai::Field field(race);
  while (!race.over()) {
    const bool waits = race.standing(0).laps < 2;
    race.step(std::vector<race::Input>{{field.drive(race, 0)},
                                       {waits ? physics::PackedControls() : field.drive(race, 1)}});
  }
  EXPECT_TRUE(race.standing(1).finished());
  EXPECT_LT(race.standing(1).laps, 3);
  EXPECT_EQ(race.standing(1).position, 2);
}

TEST(Sessions, HoldingTheThrottleThroughTheCountdownCostsNothingUnlessStartsAreReal) {
  for (const bool real : {false, true}) {
    race::Settings settings = settings_on(*shipped_track(), 1);
    settings.options.real_starts = real;
    race::Race race(shipped_track(), settings);
    while (!race.started()) {
      race.step(std::vector<race::Input>{{pedals(1)}});
    }
    EXPECT_EQ(race.standing(0).jumped_start, real);
    EXPECT_EQ(race.standing(0).drive_throughs, real ? 1 : 0);
  }
}

TEST(Sessions, EveryTimeTrialGoesOnForRunAfterRun) {
  for (const race::Mode* mode : race::shipped_modes()) {
    if (!mode->against_the_clock) {
      continue;
    }
    SCOPED_TRACE(mode->name);
    const TrackPointer track = shipped_track(std::string(mode->default_track));
    race::Settings settings = race::settings_for(*track, "track", 1, {}, mode->name);
    settings.cars = {catalogue::load_car(std::string(mode->default_car))};
    settings.enter({});
    race::set_session(settings, {.seconds = race::longest_session_seconds});
    race::Race race(track, settings);
    ai::Field field(race, ai::make_guides(*track, settings));
    drive_until(race, field, [&] { return race.standing(0).laps == 2 || race.seconds() > 600; });
    EXPECT_EQ(race.standing(0).laps, 2);
    EXPECT_FALSE(race.over());
    EXPECT_LT(race.standing(0).last_lap_ms, 1.2 * race.standing(0).best_lap_ms);
  }
}

}  // namespace
}  // namespace hairpin::test
