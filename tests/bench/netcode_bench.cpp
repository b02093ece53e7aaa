// Races sixteen players over simulated links, in simulated time. bench.py calls it.

#include "tests/services/race_instance/simulated_race.hpp"

int main() try {
  using namespace hairpin;
  constexpr int laps = 2;
  constexpr std::array seeds{1U, 2U, 3U};
  const test::TrackPointer track = test::shipped_track("marten-park");
  double perfect_lap = 0;
  for (const netcode::NetworkFaults faults :
       {netcode::NetworkFaults{}, {0.15, 0.03, 0.05}, {0.3, 0.03, 0.15}}) {
    double lap = 0;
    fmt::print("{:.0f} ms, {:.0f} ms of jitter, {:.0f}% loss\n", 1000 * faults.round_trip,
               1000 * faults.jitter, 100 * faults.loss);
    for (const std::uint32_t seed : seeds) {
      const test::LinkTrial trial = test::race_sixteen(track, laps, faults, seed);
      lap += trial.mean_lap_seconds / seeds.size();
      fmt::print(
          "  seed {}: {} finish, {} contacts, lap {:.2f} s, correction {:.4f} m, {:.0f} B/s down\n",
          seed, trial.finished, trial.contacts, trial.mean_lap_seconds, trial.correction_p99,
          trial.down_rate);
    }
    perfect_lap = perfect_lap == 0 ? lap : perfect_lap;
    fmt::print("  mean lap {:+.2f}% of the perfect link's\n", 100 * (lap / perfect_lap - 1));
  }
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
