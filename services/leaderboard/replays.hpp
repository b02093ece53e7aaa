#pragma once

// Replays, in PostgreSQL.

#include <chrono>

#include "services/leaderboard/stored_file.hpp"

namespace hairpin::leaderboard {

/// A race's replay, of which nothing has been read yet.
struct StoredReplay {
  std::string race_id;
  std::string track_hash;
  std::string event;
  StoredFile recording;
  StoredFile package;
};

/// Throws Refusal if there is no such race, or its replay has expired.
StoredReplay find_replay(services::Database& database, const std::string& race_id);

/// The replay file.
Bytes read_with_track(const StoredReplay& stored);

/// Deletes the replays of races that ended more than `age` ago, but for those that hold a row of
/// some leaderboard. Returns how many.
int expire_replays(services::Database& database, std::chrono::milliseconds age);

}  // namespace hairpin::leaderboard
