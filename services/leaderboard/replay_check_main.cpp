#include "platform/limits.hpp"
#include "services/common/options.hpp"
#include "services/leaderboard/check_input.hpp"
#include "services/leaderboard/replay_check.hpp"

int main(int argc, char** argv) {
  using namespace hairpin;
  try {
    services::Options options(
        "hairpin-replay-check",
        "Started by the leaderboard, which gives it one race on standard input. Prints the "
        "outcome, and on a second line the reason. To check a file, use `hairpin replay verify`.");
    if (!options.parse(argc, argv)) {
      return 0;
    }
    platform::lower_priority(15);  // It may share a machine with races.
    const auto input = leaderboard::read_check_input(replay::file_on_disk("/dev/stdin"));
    const replay::Verdict verdict = leaderboard::check_replay(input.stored, input.replay);
    fmt::print("{}\n{}", name_of(verdict.outcome), verdict.reason);
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "hairpin-replay-check: {}\n", error.what());
    return 1;
  }
}
