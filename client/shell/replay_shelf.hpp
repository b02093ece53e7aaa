#pragma once

// The replays of offline races, in the player's data folder.

#include <filesystem>
#include <optional>
#include <vector>

#include "core/rules/race.hpp"

namespace hairpin::shell {

/// Returns its file.
std::filesystem::path shelve_replay(ByteView replay, const rules::Race& race);

/// Keeps a copy if the last racer, who is the player, drove their best clean lap in that car on
/// that track.
void keep_if_best(ByteView replay, const rules::Race& race);

struct ShelvedReplay {
  std::filesystem::path file;
  std::string when;   ///< "2026-12-25 18:04", or empty for a file that was put there by hand.
  std::string track;  ///< Or else the file's name.
};

/// The newest first.
std::vector<ShelvedReplay> shelved_replays();

struct OwnBest {
  std::filesystem::path file;
  int lap_ms = 0;
};

std::optional<OwnBest> own_best(const std::string& track_hash, const sim::CarFile& car);

}  // namespace hairpin::shell
