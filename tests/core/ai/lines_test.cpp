#include "core/ai/lines.hpp"

#include "platform/files.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/tracks.hpp"

namespace hairpin::test {
namespace {

namespace fs = std::filesystem;

std::vector<float> bends_of(const ai::Lines& lines) {
  std::vector<float> bends;
  for (const auto& line : lines) {
    std::ranges::transform(line->stations(), std::back_inserter(bends), &ai::Station::curvature);
  }
  return bends;
}

TEST(Lines, TheCacheGivesTheSameBitsAndMendsItself) {
  const Scratch scratch;
  const TrackPointer track = shipped_track();
  const std::vector<float> fresh = bends_of(ai::lines_for(track->road, 2));
  const auto through = [&](const fs::path& cache) {
    return bends_of(ai::lines_for(track->road, 2, cache));
  };
  EXPECT_EQ(through(scratch.path()), fresh);
  const fs::path file = fs::directory_iterator(scratch.path())->path();
  const std::string whole = read_file(file);

  const auto long_ago = fs::last_write_time(file) - std::chrono::hours(1);
  fs::last_write_time(file, long_ago);
  EXPECT_EQ(through(scratch.path()), fresh);
  EXPECT_EQ(fs::last_write_time(file), long_ago) << "It was worked out again.";

  std::string flipped = whole;
  flipped[100] ^= 1;
  for (const std::string& damaged : {flipped, whole.substr(0, 500), std::string()}) {
    write_file(file, damaged);
    EXPECT_EQ(through(scratch.path()), fresh);
    EXPECT_EQ(read_file(file), whole);
  }
  EXPECT_EQ(through(file / "not a folder"), fresh);
  EXPECT_NE(bends_of(ai::lines_for(track->road, 3, scratch.path())), fresh);
}

}  // namespace
}  // namespace hairpin::test
