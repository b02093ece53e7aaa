#include "services/leaderboard/tracks.hpp"

#include "platform/files.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(OwnTracks, ABrokenFolderIsSkipped) {
  const Scratch scratch;
  for (const char* name : {"a-bad-layout", "b-good", "c-no-map", "d-\xFF"}) {
    std::filesystem::copy(fixture("track-v1"), scratch.path() / name);
  }
  write_file(scratch.path() / "a-bad-layout/track.json", "{");
  std::filesystem::remove(scratch.path() / "c-no-map/height.png");
  const auto tracks = leaderboard::pack_own_tracks(scratch.path());
  ASSERT_EQ(tracks.size(), 1);
  EXPECT_EQ(tracks[0].summary.name(), "b-good");
  EXPECT_THAT(error_of([&] { leaderboard::pack_own_tracks(scratch.path() / "none"); }),
              HasSubstr("Cannot read"));
}

}  // namespace
}  // namespace hairpin::test
