#pragma once

// Replays, in PostgreSQL.

#include <chrono>

#include "services/leaderboard/stored_file.hpp"

namespace hairpin::leaderboard {

/// Handles to a race's recording and track. Neither has been read yet.
struct StoredReplay {
  std::string race_id;
  std::string track_hash;
  std::string event;
  StoredFile recording;
  StoredFile package;
};

/// Throws Refusal if there is no such race, or its replay has expired.
StoredReplay find_replay(services::Database& database, const std::string& race_id);

/// Joins the recording and its track into a replay file.
Bytes read_with_track(const StoredReplay& stored);

/// Deletes the replays of races that ended more than `age` ago, unless they hold a row on a
/// leaderboard. Returns how many it deleted.
int expire_replays(services::Database& database, std::chrono::milliseconds age);

}  // namespace hairpin::leaderboard
