#include "authoring/check/reversal.hpp"

#include "core/race/results.hpp"
#include "tests/support/country.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(Reversal, TheAiLapsEachShippedCircuitWhichKeepsItsGridAndPitLane) {
  int circuits = 0;
  for (const auto& folder : track::shipped_tracks()) {
    const track::NamedTrack forward = track::load_track(folder);
    if (!forward.track->road.closed()) {
      continue;
    }
    ++circuits;
    const TrackPointer back = check::checked_reversal(forward).track;
    EXPECT_EQ(back->events.front().grid.size(), forward.track->events.front().grid.size());
    EXPECT_EQ(back->road.pit_lane().value().side, -forward.track->road.pit_lane().value().side);
    race::Race race(back, settings_on(*back, 0, 2));
    let_ai_drive(race);
    for (const race::Result& result : race::results_of(race)) {
      EXPECT_TRUE(result.finished && result.resets == 0) << folder;
    }
  }
  EXPECT_GE(circuits, 4);
}

TEST(Reversal, TheShippedRallyHasOne) {
  const track::NamedTrack forward = track::load_track(track::find_track("wasteland"));
  EXPECT_NE(check::checked_reversal(forward).track->hash, forward.track->hash);
}

TEST(Reversal, IsRefusedIfAPropStandsWhereTheGridWouldBe) {
  const TrackPointer dash = country("rally", R"({
      "props": [{"model": "wall", "material": "stone",
                 "boxes": [{"at": [0, 0, 2], "size_m": [1, 1, 4]}], "places": [[205, 0, 0]]}],
      "events": [{"name": "dash", "mode": "rally", "start": [0, 0, 0],
                  "checkpoints": [[100, 0, 10], [200, 0, 10]], "grid": [[5, 0], [15, 0]]}]})");
  EXPECT_THAT(error_of([&] {
                check::checked_reversal({"dash", dash, {}});
              }),
              HasSubstr("grid slot 1, at 205, 0: A prop is in the way."));
}

}  // namespace
}  // namespace hairpin::test
