#pragma once

// Finds replays and ghosts in PostgreSQL, and makes the files that are handed out. Each `id` is a
// race's id or an alias, and only it is ever shown.

#include "services/leaderboard/stored_file.hpp"

namespace hairpin::leaderboard {

/// Handles to a recording and its track. Neither has been read yet.
struct StoredReplay {
  std::string key;  ///< The race's own id. A ghost's also has its slot and lap.
  std::string track_hash;
  std::string event;
  StoredFile recording;
  StoredFile package;
};

/// Where one lap is. `slot` and `number` are its own in that recording, which may be a ghost.
struct StoredLap {
  StoredReplay replay;
  int slot = 0;
  int number = 0;
  bool is_ghost = false;
};

/// Throws Refusal if there is no such race, or its replay has expired.
StoredReplay find_replay(services::Database& database, const std::string& id);

/// The race's recording, or else that lap's ghost. Throws Refusal if neither is kept.
StoredLap find_lap(services::Database& database, const std::string& id, int slot, int number);

/// Joins the recording and its track into a replay file. It has no name that the race does not show
/// under this id, even if the stored recording has yet to lose it.
Bytes replay_file_for(services::Database& database, const std::string& id,
                      const StoredReplay& stored);

/// Joins a ghost and its track into a replay file, with the name that the race shows in `slot`.
Bytes ghost_file_for(services::Database& database, const std::string& id, int slot, Bytes ghost,
                     const StoredFile& package);

}  // namespace hairpin::leaderboard
