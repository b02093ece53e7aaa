#pragma once

// The replays of offline races, in the player's data folder.

#include <filesystem>
#include <optional>
#include <vector>

#include "core/race/race.hpp"

namespace hairpin::shell {

/// Returns the replay's new file.
std::filesystem::path save_replay(ByteView replay, const race::Race& race);

/// The first racer who is not an AI, or 0 if all are.
int first_player(const race::Settings& settings);

/// Keeps a copy if the first player drove their best clean lap in that car on that track.
void keep_if_best(ByteView replay, const race::Race& race);

struct SavedReplay {
  std::filesystem::path file;
  std::string when;   ///< "2026-12-25 18:04", or empty for a file that was put there by hand.
  std::string track;  ///< For a file that was put there by hand, the file's name.
};

/// The newest comes first.
std::vector<SavedReplay> saved_replays();

struct OwnBest {
  std::filesystem::path file;
  int lap_ms = 0;
};

std::optional<OwnBest> own_best(const std::string& track_hash, const catalogue::CarPointer& car);

}  // namespace hairpin::shell
