#include <unistd.h>

#include "core/base/error.hpp"
#include "platform/files.hpp"
#include "platform/limits.hpp"
#include "services/common/options.hpp"
#include "services/leaderboard/medal_laps.hpp"

int main(int argc, char** argv) {
  using namespace hairpin;
  try {
    services::Options options(
        "hairpin-medal-laps",
        "Started by the leaderboard, which gives it one event on standard input and reads the AI's "
        "laps for its medals. To have the AI drive a track, use `hairpin sim`.");
    if (!options.parse(argc, argv)) {
      return 0;
    }
    platform::lower_priority(5);  // It gives way to races, but a player may be waiting for it.
    platform::cap_resources(120, 4096 * mebibyte);
    v1::MedalOrder order;
    if (!order.ParseFromFileDescriptor(STDIN_FILENO) || order.package().empty()) {
      throw Error("Standard input does not hold an event. See --help.");
    }
    return leaderboard::drive_medal_laps(order).SerializeToFileDescriptor(STDOUT_FILENO) ? 0 : 1;
  } catch (const std::exception& error) {
    fmt::print(stderr, "hairpin-medal-laps: {}\n", error.what());
    return 1;
  }
}
