#include "core/replay/laps.hpp"
#include "core/replay/names.hpp"
#include "core/track/track_folder.hpp"
#include "tests/support/races.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

Bytes sixteen_laps_of_the_ring() {
  const TrackPointer ring = track::load_track(fixture("track-v1")).track;
  race::Race race(ring, settings_on(*ring, 0, 2, 16));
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

TEST(ReplayIndex, OpeningAndEachLapReadOnlyTheirOwnPartOfTheFile) {
  const Bytes file = sixteen_laps_of_the_ring();
  std::size_t bytes_read = 0;
  const replay::Replay opened = replay::open_replay(counting_source(file, bytes_read), "race");
  EXPECT_LT(bytes_read, file.size() / 2);

  std::map<int, replay::Sample> samples;  // By tick.
  std::vector<race::RaceEvent> lap_ends;
  for (const replay::Segment& segment : segments_of(opened)) {
    for (const replay::Frame& frame : segment.motion.frames) {
      samples[frame.tick] = frame.racers[1];
    }
    std::ranges::copy_if(
        segment.motion.events, std::back_inserter(lap_ends),
        [](const auto& event) { return event.racer == 1 && event.kind == race::EventKind::lap; });
  }
  ASSERT_EQ(lap_ends.size(), 16);
  int began = race::countdown_ticks;
  for (int number = 1; number <= 16; ++number) {
    const race::RaceEvent& end = lap_ends[number - 1];
    bytes_read = 0;
    const replay::Lap lap = replay::read_lap(opened, 1, number).value();
    EXPECT_LT(bytes_read, file.size() / 2);
    EXPECT_EQ(lap.time_ms, end.value);
    EXPECT_TRUE(lap.unbroken);
    EXPECT_NEAR(lap.first_sample_at, -0.25, 0.07);
    const std::ranges::subrange expected(samples.lower_bound(began - replay::lap_overlap_ticks),
                                         samples.upper_bound(end.tick + replay::lap_overlap_ticks));
    EXPECT_TRUE(std::ranges::equal(lap.samples, expected, {}, {},
                                   [](const auto& each) { return each.second; }));
    began = end.tick;
  }
  EXPECT_FALSE(replay::read_lap(opened, 1, 17) || replay::read_lap(opened, 1, 0) ||
               replay::read_lap(opened, 2, 1));
}

TEST(ReplayIndex, ASixHourRecordingOpensAndGivesItsLastLapFromAHundredthOfTheFile) {
  const replay::Replay old = replay::open_replay(fixture("circuit.replay"));
  replay::ReplayWriter writer(old);
  constexpr int ticks_a_lap = 216 * physics::ticks_per_second;
  for (int tick = 0; tick < race::max_laps * ticks_a_lap;) {
    replay::Segment segment;
    for (int frame = 0; frame < 120; ++frame, tick += replay::ticks_per_frame) {
      const replay::Sample sample{{tick / 60, tick % 997, tick % 101}};
      segment.motion.frames.push_back({tick, {sample, sample}});
    }
    if (tick % ticks_a_lap == 0) {
      segment.motion.events.push_back({tick - 1, race::EventKind::lap, 0, 216'000});
    }
    writer.append(segment);
  }
  const Bytes file = writer.finish({});
  std::size_t bytes_read = 0;
  const replay::Replay opened = replay::open_replay(counting_source(file, bytes_read), "race");
  EXPECT_LT(std::exchange(bytes_read, 0), 40'000);
  EXPECT_EQ(replay::read_lap(opened, 0, race::max_laps)->samples.back().position.x, 6 * 3600 - 1);
  EXPECT_LT(bytes_read, file.size() * 13 / 1000);
}

TEST(ReplayIndex, StaysTrueWhenTheHeaderGrowsAndTheTrackIsAdded) {
  for (const Bytes& file : {sixteen_laps_of_the_ring(), read_file(fixture("circuit.replay"))}) {
    const Bytes changed =
        replay::with_names(file, {{0, "A much longer name"}, {1, "A longer one too"}});
    const replay::Replay before = replay::read_replay(file, "race");
    const replay::Replay after = replay::read_replay(replay::with_track(changed, "track"), "race");
    EXPECT_NE(after.segments_offset, before.segments_offset);
    EXPECT_THAT(after.results->front().name, HasSubstr("longer"));
    EXPECT_EQ(after.track_package(), "track");
    EXPECT_EQ(replay::read_lap(after, 1, 1)->samples, replay::read_lap(before, 1, 1)->samples);
    EXPECT_NO_THROW(after.check_intact());
  }
}

TEST(ReplayIndex, IsWorkedOutForARecordingThatWasNeverFinished) {
  const replay::Replay whole = replay::read_replay(sixteen_laps_of_the_ring(), "race");
  replay::ReplayWriter writer(whole);
  whole.for_each_segment(replay::Detail::all,
                         [&](const replay::Segment& segment) { writer.append(segment); });
  const replay::Replay unfinished = replay::read_replay(writer.file(), "race");
  EXPECT_EQ(unfinished.index, whole.index);
  EXPECT_FALSE(unfinished.results);
}

TEST(ReplayIndex, RefusesAFileThatEndsInsideAChunk) {
  for (const Bytes& whole : {sixteen_laps_of_the_ring(), read_file(fixture("circuit.replay"))}) {
    for (const std::size_t size : {0, 5, 12, 15, 100, 5001}) {
      EXPECT_THAT(error_of([&] { replay::read_replay(whole.substr(0, size), "that file"); }),
                  HasSubstr("that file"))
          << size;
    }
  }
}

TEST(ReplayFile, ASmallOneThatUnpacksWithoutEndIsRefused) {
  Bytes chunk;
  replay::append_chunk(chunk, replay::ChunkKind::segment, Bytes(16 * mebibyte, '\0'));
  Bytes file = replay::start_file();
  for (int copies = 0; copies < 100; ++copies) {
    file += chunk;
  }
  replay::ChunkReader chunks(replay::file_in_memory(file), "It");
  const auto unpack_all = [&] {
    while (const auto place = chunks.next()) {
      chunks.contents(*place);
    }
  };
  EXPECT_THAT(error_of(unpack_all), HasSubstr("far more than any race"));
}

TEST(ReplayFile, IsReadFromTheDiskAsItIsNeeded) {
  const Scratch scratch;
  const std::filesystem::path path = scratch.path() / "race.replay";
  EXPECT_THAT(error_of([&] { replay::open_replay(path); }), HasSubstr("No such file"));
  EXPECT_THAT(error_of([&] { replay::open_replay(scratch.path()); }), HasSubstr("directory"));
  write_file(path, sixteen_laps_of_the_ring());
  const replay::Replay opened = replay::open_replay(path);
  EXPECT_FALSE(replay::read_lap(opened, 0, 1)->samples.empty());
  std::filesystem::resize_file(path, 100);
  EXPECT_THAT(error_of([&] { replay::read_lap(opened, 0, 16); }), HasSubstr("may have changed"));
}

}  // namespace
}  // namespace hairpin::test
