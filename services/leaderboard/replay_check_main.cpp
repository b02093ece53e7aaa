#include <unistd.h>

#include "platform/limits.hpp"
#include "services/common/options.hpp"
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
    v1::ReplayCheck check;
    if (!check.ParseFromFileDescriptor(STDIN_FILENO) || !check.has_finished()) {
      throw Error("Standard input does not hold a race. See --help.");
    }
    const replay::Verdict verdict = leaderboard::check_replay(check);
    fmt::print("{}\n{}", name_of(verdict.outcome), verdict.reason);
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "hairpin-replay-check: {}\n", error.what());
    return 1;
  }
}
