// How long a replay takes to open, and to show a moment that is far from the last.

#include "client/netcode/race_thread.hpp"
#include "client/netcode/replay_player.hpp"
#include "core/maths/random.hpp"
#include "core/maths/statistics.hpp"

int main(int /*argc*/, char** argv) {
  using namespace hairpin;
  const auto milliseconds_since = [](double start) {
    return 1000 * (netcode::steady_seconds() - start);
  };
  const double opened_at = netcode::steady_seconds();
  netcode::ReplayPlayer player(replay::open_replay(argv[1]));
  fmt::print("A replay of {} cars and {:.1f} minutes opens in {:.0f} ms\n",
             player.settings().entrants.size(), player.last_seconds() / 60,
             milliseconds_since(opened_at));
  Random random(1);
  std::vector<double> seeks(1000);
  for (double& taken : seeks) {
    const double start = netcode::steady_seconds();
    player.view_at(random.uniform() * player.last_seconds(), 0);
    taken = milliseconds_since(start);
  }
  fmt::print("{} seeks: median {:.2f} ms, longest {:.2f} ms\n", seeks.size(),
             percentile(seeks, 0.5), std::ranges::max(seeks));
}
