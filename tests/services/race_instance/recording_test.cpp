#include "core/replay/verify.hpp"
#include "core/track/track_folder.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

std::string reason_against(const race_instance::RaceReport& report) {
  const Bytes package = track::load_track(track::find_track("proving-ground")).package;
  return replay::verify(replay::read_replay(replay::with_track(report.recording, package), "race"))
      .reason;
}

TEST(HostedRecording, ARaceEndsWithItsResultsBeforeItsRecordingOutgrowsWhatCanBeStored) {
  race_instance::RaceSpec spec = race_spec(shipped_track(), 0, 4, 50);
  spec.most_recording_bytes = 10'000;
  SimulatedRace race(spec);
  race.run_to_the_flag();
  EXPECT_THAT(race.report->recording.size(), AllOf(testing::Gt(10'000), testing::Lt(13'000)));
  EXPECT_EQ(reason_against(*race.report), "");
}

TEST(HostedRecording, IsWithinThreeMillimetresAndATenthOfADegreeOfTheRace) {
  race_instance::ReplayCompressor compressor;
  std::optional<race_instance::RaceReport> report;
  race_instance::HostedRace race(
      race_spec(shipped_track(), 0, 2), compressor,
      [&](race_instance::RaceReport ended) { report = std::move(ended); });
  std::map<int, physics::BodyState> states;  // By tick.
  while (!report) {
    states[race.race().tick()] = race.race().state(1);
    race.tick();
    compressor.work();
  }
  int frames = 0;
  replay::read_replay(report->recording, "race")
      .for_each_frame(0, states.rbegin()->first, [&](const replay::Frame& frame) {
        const replay::Sample& sample = frame.racers[1];
        const physics::BodyState& state = states.at(frame.tick);
        const Vec3 apart = glm::abs(Vec3(sample.position) - state.pose.position);
        EXPECT_LT(std::max({apart.x, apart.y, apart.z}), 0.003F);
        EXPECT_LT(glm::distance(glm::normalize(sample.rotation) * x_axis, state.pose.forward()),
                  glm::radians(0.1F));
        EXPECT_NEAR(sample.speed, state.speed(), 0.026F);
        ++frames;
      });
  EXPECT_GT(frames, 300);
}

TEST(HostedRecording, ARaceWaitsForACompressorThatHasStalled) {
  race_instance::ReplayCompressor compressor;
  std::optional<race_instance::RaceReport> report;
  race_instance::HostedRace race(
      race_spec(shipped_track(), 0, 1), compressor,
      [&](race_instance::RaceReport ended) { report = std::move(ended); });
  for (int tick = 0; tick < 2 * replay::max_segment_ticks; ++tick) {
    race.tick();
  }
  EXPECT_EQ(race.race().tick(), physics::ticks_per_second + replay::max_segment_ticks);
  while (!report) {
    compressor.work();
    race.tick();
  }
  EXPECT_TRUE(report->results.front().finished);
  EXPECT_EQ(reason_against(*report), "");
}

}  // namespace
}  // namespace hairpin::test
