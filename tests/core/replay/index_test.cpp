#include "core/replay/index.hpp"

#include "core/replay/recorder.hpp"
#include "core/track/track_folder.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

Bytes eight_laps_of_the_ring() {
  const TrackPointer ring = track::load_track(fixture("track-v1")).track;
  race::Race race(ring, settings_on(*ring, 0, 2, 8));
  ai::Field field(race);
  replay::Recorder recorder(race);
  std::vector<race::Input> inputs(2);
  while (!race.over()) {
    field.drive_fillers(race, inputs);
    recorder.step(race, inputs);
  }
  return std::move(recorder).finish(race);
}

replay::FileSource counting_source(const Bytes& file, std::size_t& bytes_read) {
  return {file.size(), [&](std::size_t offset, std::size_t count) {
            bytes_read += count;
            return file.substr(offset, count);
          }};
}

TEST(ReplayIndex, GivesEachLapAsTheWholeReplayDoesFromItsOwnPartOfTheFile) {
  const Bytes file = eight_laps_of_the_ring();
  std::size_t bytes_read = 0;
  const replay::FileSource source = counting_source(file, bytes_read);
  const replay::ReplayIndex index(source);
  const std::vector<replay::Lap> laps = replay::laps_of(replay::read_replay(file, "race"), 1);
  ASSERT_EQ(laps.size(), 8);
  for (const replay::Lap& expected : laps) {
    bytes_read = 0;
    const replay::Lap lap = index.lap(source, 1, expected.number).value();
    EXPECT_LT(bytes_read, file.size() / 4);
    EXPECT_EQ(std::tuple(lap.time_ms, lap.unbroken, lap.first_sample_at),
              std::tuple(expected.time_ms, expected.unbroken, expected.first_sample_at));
    EXPECT_TRUE(std::ranges::equal(lap.samples, expected.samples, {}, &replay::Sample::position,
                                   &replay::Sample::position));
  }
  EXPECT_FALSE(index.lap(source, 1, 9) || index.lap(source, 1, 0) || index.lap(source, 2, 1));
}

TEST(ReplayIndex, RefusesAFileThatIsCutShort) {
  const Bytes whole = read_file(fixture("circuit.replay"));
  for (const std::size_t size : {0, 5, 12, 15, 100, 5000}) {
    const Bytes file = whole.substr(0, size);
    std::size_t bytes_read = 0;
    EXPECT_THROW(replay::ReplayIndex(counting_source(file, bytes_read)), Error) << size;
  }
}

}  // namespace
}  // namespace hairpin::test
