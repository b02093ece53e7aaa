#pragma once

// The replays of offline races, in the player's data folder.

#include <filesystem>
#include <vector>

#include "core/race/race.hpp"

namespace hairpin::shell {

/// Returns the replay's new file.
std::filesystem::path save_replay(ByteView replay, const race::Race& race);

/// The first racer who is not an AI, or 0 if all are.
int first_player(const race::Settings& settings);

/// Empty if there is no such folder.
std::vector<std::filesystem::path> replays_in(const std::filesystem::path& folder);

struct SavedReplay {
  std::filesystem::path file;
  std::string when;   ///< "2026-12-25 18:04", or empty for a file that was put there by hand.
  std::string track;  ///< For a file that was put there by hand, the file's name.
};

/// The newest comes first.
std::vector<SavedReplay> saved_replays();

}  // namespace hairpin::shell
