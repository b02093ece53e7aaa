#include "core/replay/container.hpp"
#include "core/replay/verify.hpp"
#include "core/track/track_folder.hpp"
#include "services/common/refusal.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using race_instance::Departure;

replay::Outcome verdict_on(const race_instance::RaceReport& report) {
  const Bytes file = replay::with_track(
      report.recording, track::load_track(track::find_track("proving-ground")).package);
  return replay::verify(replay::read_replay(file, "race")).outcome;
}

TEST(Leaving, ARaceEndsAtOnceWhenItsLastPlayerLeavesAndKeepsTheirLaps) {
  SimulatedRace race(2, 0, 100);
  auto& first = race.join(0);
  race.join(1);
  race.admit("A spectator");
  race.run(10);
  first.running = false;
  race.host.remove_player("race", "Player 1", Departure::left);
  race.run(1);
  EXPECT_FALSE(race.host.admit("race", "Player 1").seat) << "The seat is given up for good.";
  while (race.race().standing(1).ranked_lap_ms() == 0) {
    race.run(1);
    ASSERT_EQ(race.host.races_running(), 1);
  }
  race.host.remove_player("race", "Player 2", Departure::left);
  race.run(0.2);
  EXPECT_EQ(race.host.races_running(), 0);
  ASSERT_TRUE(race.report);
  EXPECT_GT(race.report->standings[1].ranked_lap_ms(), 0);
  EXPECT_THAT(race.report->departures, ElementsAre(Departure::left, Departure::left));
  EXPECT_EQ(verdict_on(*race.report), replay::Outcome::verified);
}

TEST(Leaving, ARaceEndsTwoMinutesAfterItsLastPlayerDrops) {
  SimulatedRace race(1, 0, 100);
  auto& first = race.join(0);
  race.run(5);
  first.running = false;
  race.run(100);
  auto& back = race.admit("Player 1");
  race.run(2);
  back.running = false;
  race.run(119);
  EXPECT_FALSE(race.host.list_races().at(0).players.at(0).connected);
  EXPECT_TRUE(race.host.list_races().at(0).players.at(0).expected);
  EXPECT_EQ(race.host.races_running(), 1);
  race.run(2);
  EXPECT_EQ(race.host.races_running(), 0);
  EXPECT_TRUE(race.report);
}

TEST(Leaving, ARaceThatIsLeftBeforeTheStartHasNoResult) {
  SimulatedRace race(1, 3);
  race.host.remove_player("race", "Player 1", Departure::left);
  EXPECT_EQ(race.host.races_running(), 0);
  race.run(0.1);
  EXPECT_EQ(race.host.races_open(), 0);
  EXPECT_FALSE(race.report);
}

TEST(Leaving, ABanEndsDrivingAndWatchingEvenWithATokenInHandOrAfterAMove) {
  const race_instance::RaceSpec spec = race_spec(shipped_track(), 2, 0, 100);
  SimulatedRace race(spec);
  race.join(0);
  race.join(1);
  race.admit("A spectator");
  race.run(6);
  ASSERT_EQ(race.host.traffic().clients, 3);
  race.host.remove_player("race", "Player 1", Departure::banned);
  race.host.remove_player("race", "A spectator", Departure::banned);
  race.join(0);
  race.run(2);
  EXPECT_EQ(race.host.traffic().clients, 1);

  race_instance::RaceSpec moved = spec;
  const race_instance::Progress progress = race.host.recorder_of("race")->progress_since(0);
  moved.resumed = {from_bytes<race_instance::Checkpoint>(progress.checkpoint), progress.recording};
  SimulatedRace second(moved);
  EXPECT_THAT(second.host.list_races().at(0).attendees, ElementsAre("Player 2"));
  second.host.end_race("race");
  second.run(0.1);
  EXPECT_THAT(second.report.value().departures, ElementsAre(Departure::banned, Departure::none));
  EXPECT_EQ(verdict_on(*second.report), replay::Outcome::verified);
}

TEST(Leaving, PlayersHearThatTheOperatorHasEndedTheirRaceEvenBeforeItsStart) {
  SimulatedRace race(2, 0);
  const auto& waiting = race.join(0);
  race.run(1);
  race.host.end_race("race");
  race.run(0.2);
  EXPECT_EQ(waiting.client.phase(), wire::Phase::over);
  EXPECT_EQ(verdict_on(race.report.value()), replay::Outcome::verified);
  EXPECT_THROW(race.host.end_race("race"), services::Refusal);
}

}  // namespace
}  // namespace hairpin::test
