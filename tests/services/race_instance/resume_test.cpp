#include "core/replay/container.hpp"
#include "core/replay/verify.hpp"
#include "core/track/track_folder.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

/// The spec for another host, from what this one has handed over for storing.
race_instance::RaceSpec resumed(race_instance::RaceSpec spec, const SimulatedRace& from) {
  const race_instance::Progress progress = from.host.recorder_of(spec.id)->progress_since(0);
  spec.resumed = {from_bytes<race_instance::Checkpoint>(progress.checkpoint), progress.recording};
  return spec;
}

TEST(Resuming, ARaceThatMovesAtAnyMomentsIsTheSameToTheBitAsOneThatStays) {
  const race_instance::RaceSpec spec = race_spec(track_from(circle_csv(50)), 0, 6, 2);
  SimulatedRace stays(spec);
  stays.run_to_the_flag();

  Random random(1);
  auto moves = std::make_unique<SimulatedRace>(spec);
  for (int move = 0; move < 6; ++move) {
    // With no player to come back, each holder first waits 17 s.
    moves->run(move == 0 ? 1.5 : 18.1 + random.uniform(0, 3));
    const int tick = moves->race().tick();
    moves = std::make_unique<SimulatedRace>(resumed(spec, *moves));
    EXPECT_THAT(tick - moves->race().tick(),
                AllOf(testing::Ge(0), testing::Le(physics::ticks_per_second)));
  }
  moves->run_to_the_flag();
  // The bytes differ, since each holder starts a new block.
  EXPECT_TRUE(segments_of(replay::read_replay(moves->report->recording, "moves")) ==
              segments_of(replay::read_replay(stays.report->recording, "stays")));
  EXPECT_EQ(moves->report->results, stays.report->results);
  EXPECT_EQ(to_bytes(moves->report->tallies), to_bytes(stays.report->tallies));
}

TEST(Resuming, AfterAHandOverPlayersDriveOnFromTheSameTickAndTheirLapsStillRank) {
  const race_instance::RaceSpec spec = race_spec(shipped_track(), 2, 1);
  SimulatedRace first(spec);
  first.join(1);
  first.join(2);
  first.run(12.3);
  first.host.suspend_races();
  first.run(0.1);
  EXPECT_TRUE(first.host.recorder_of(spec.id)->progress_since(0).last);

  SimulatedRace second(resumed(spec, first));
  const auto& back = second.admit("Player 1", {0.15, 0.02, 0.02}).client;
  second.run(1.2);
  EXPECT_EQ(back.race().tick(), first.race().tick());
  EXPECT_EQ(back.race().state(1).pose.position, first.race().state(1).pose.position);
  EXPECT_NEAR(back.resumes_in(), 1.2, 0.4);
  second.run_to_the_flag();
  EXPECT_GT(second.report->standings[1].ranked_lap_ms(), 0);
  EXPECT_TRUE(second.report->standings[2].finished())
      << "The AI drives for whoever does not come back.";
  const Bytes file = replay::with_track(
      second.report->recording, track::load_track(track::find_track("proving-ground")).package);
  EXPECT_EQ(replay::verify(replay::read_replay(file, "race")).outcome, replay::Outcome::verified);
}

}  // namespace
}  // namespace hairpin::test
