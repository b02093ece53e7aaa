#pragma once

// Replays, in PostgreSQL.

#include <chrono>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// The file, with its track. Throws Refusal if there is no such race, or its replay has expired.
std::string load_replay(services::Database& database, const std::string& race_id);

/// Deletes the replays of races that ended more than `age` ago, but for those that hold a row of
/// some board. Returns how many.
int expire_replays(services::Database& database, std::chrono::milliseconds age);

}  // namespace hairpin::leaderboard
