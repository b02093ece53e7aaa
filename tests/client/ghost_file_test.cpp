#include "client/netcode/ghost.hpp"
#include "core/replay/lap_cut.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

/// A released replay, and the ghost that is cut from one of its laps.
struct CutLap {
  CutLap(const std::string& mode, int slot, int number)
      : whole(replay::open_replay(fixture(mode + ".replay"))),
        recording(replay::cut_lap(whole, slot, number).value()),
        alone(replay::read_replay(replay::with_track(recording, whole.track_package()), "ghost")) {}

  replay::Replay whole;
  Bytes recording;
  replay::Replay alone;
};

/// Compares two players' pictures for `seconds`, the first's from `began`.
float furthest_apart(netcode::ReplayPlayer& whole, int racer, double began,
                     netcode::ReplayPlayer& alone, double seconds) {
  float furthest = 0;
  for (int step = 0; step * 0.07 < seconds; ++step) {
    furthest = std::max(
        furthest, glm::distance(whole.racer_at(began + step * 0.07, racer).state().pose.position,
                                alone.racer_at(step * 0.07, 0).state().pose.position));
  }
  return furthest;
}

TEST(GhostFile, ALaterLapStartsAtTheGreenLightAndFollowsTheSamePath) {
  const CutLap cut("time-trial", 0, 2);
  const std::vector<replay::LapEnd>& laps = cut.whole.index.laps[0];
  netcode::ReplayPlayer whole(cut.whole);
  const auto alone = std::make_shared<netcode::ReplayPlayer>(cut.alone);
  const netcode::Ghost ghost(alone, 0);
  EXPECT_EQ(ghost.lap_seconds(), laps[1].time_ms / 1000.0);
  EXPECT_EQ(ghost.car()->hash, cut.whole.settings.car_of(0).hash);
  EXPECT_EQ(ghost.driver().name, "");
  EXPECT_EQ(alone->results().at(0).best_lap_ms, laps[1].time_ms);
  // The car covers 2 cm in a millisecond.
  EXPECT_LT(furthest_apart(whole, 0, laps[0].time_ms / 1000.0, *alone, ghost.lap_seconds() - 0.2),
            0.02F);
}

TEST(GhostFile, ARunInOpenCountryKeepsItsPathTimeAndScore) {
  for (const char* mode : {"rally", "slope", "arena"}) {
    SCOPED_TRACE(mode);
    const CutLap cut(mode, 1, 1);
    const race::Result result =
        *std::ranges::find(cut.whole.results.value(), 1, &race::Result::slot);
    netcode::ReplayPlayer whole(cut.whole);
    netcode::ReplayPlayer alone(cut.alone);
    const double seconds = result.total_ms / 1000.0;
    EXPECT_LT(furthest_apart(whole, 1, 0, alone, seconds), 0.01F);
    EXPECT_EQ(alone.results().at(0).total_ms, result.total_ms);
    EXPECT_EQ(alone.view_at(seconds, 0).own().status.score,
              whole.view_at(seconds, 1).own().status.score);
  }
}

TEST(GhostFile, IsOnlyOfALapThatWasDrivenInAModeWithLeaderboards) {
  const replay::Replay circuit = replay::open_replay(fixture("circuit.replay"));
  for (const auto& [slot, number] :
       {std::pair{-1, 1}, {2, 1}, {0, 0}, {0, circuit.settings.laps + 1}}) {
    EXPECT_FALSE(replay::cut_lap(circuit, slot, number)) << slot << ", " << number;
  }
  EXPECT_FALSE(replay::cut_lap(replay::open_replay(fixture("arena.replay")), 0, 2));
  EXPECT_FALSE(replay::cut_lap(replay::open_replay(fixture("duel.replay")), 0, 1));
}

}  // namespace
}  // namespace hairpin::test
