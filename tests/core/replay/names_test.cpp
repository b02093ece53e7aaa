#include "core/replay/names.hpp"

#include "core/replay/verify.hpp"
#include "core/track/track_folder.hpp"
#include "tests/support/races.hpp"
#include "tests/support/replay_text.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

/// Its grid is in the opposite order to its entrants, and two of them share a name.
Bytes race_of_namesakes() {
  const track::NamedTrack ring = track::load_track(fixture("track-v1"));
  race::Settings settings = settings_on(*ring.track, 0, 3);
  settings.entrants[0].name = "Quillon";
  settings.entrants[1].name = settings.entrants[2].name = "Twin";
  std::ranges::reverse(settings.grid);
  race::Race race(ring.track, settings);
  ai::Field field(race);
  replay::Recorder recorder(race);
  for (std::vector<race::Input> inputs(3); !race.over(); recorder.step(race, inputs)) {
    field.drive_fillers(race, inputs);
  }
  return replay::with_track(std::move(recorder).finish(race), ring.package);
}

TEST(ReplayNames, ChangeBySlotAndTheReplayStillVerifies) {
  const Bytes file = race_of_namesakes();
  const replay::Names names{{0, "\"Zoë\" \\ 李"}, {2, "Gone"}, {7, "Nobody's"}};
  const Bytes renamed = replay::with_names(file, names);
  EXPECT_THAT(unpacked(file), HasSubstr("Quillon"));
  EXPECT_EQ(unpacked(renamed).find("Quillon"), Bytes::npos);

  const replay::Replay opened = replay::read_replay(renamed, "renamed");
  EXPECT_EQ(opened.settings.entrants[0].name, "Gone");
  EXPECT_EQ(opened.settings.entrants[1].name, "Twin");
  EXPECT_EQ(opened.settings.entrants[2].name, names.at(0));
  EXPECT_EQ(replay::verify(opened).outcome, replay::Outcome::verified);
  EXPECT_THAT(replay::renaming_patches(replay::file_in_memory(renamed), names), IsEmpty());
}

TEST(ReplayNames, ChangeInVersionOneAndNothingElseDoes) {
  for (const std::string mode : {"circuit", "rally", "arena", "slope", "duel"}) {
    SCOPED_TRACE(mode);
    const Bytes file = read_file(fixture(mode + ".replay"));
    const replay::Replay before = replay::read_replay(file, mode);
    const Bytes renamed = replay::with_names(file, {{1, "Gone"}});
    const replay::Replay after = replay::read_replay(renamed, mode);
    EXPECT_EQ(unpacked(renamed).find('"' + before.settings.entrants[1].name + '"'), Bytes::npos);

    std::vector<race::Result> results = before.results.value();
    std::ranges::find(results, 1, &race::Result::slot)->name = "Gone";
    EXPECT_EQ(after.results, results);
    EXPECT_EQ(after.format_version, 1);
    EXPECT_EQ(race::fingerprint(after.settings), race::fingerprint(before.settings));
    EXPECT_TRUE(segments_of(after) == segments_of(before));
    EXPECT_TRUE(after.track_package() == before.track_package());
  }
}

TEST(ReplayNames, AFileThatIsCutShortIsRefused) {
  const Bytes cut = read_file(fixture("circuit.replay")).substr(0, 2000);
  EXPECT_THAT(error_of([&] { replay::with_names(cut, {{0, "Gone"}}); }), HasSubstr("too soon"));
}

}  // namespace
}  // namespace hairpin::test
