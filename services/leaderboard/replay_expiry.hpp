#pragma once

// Which recordings are kept, and for how long.

#include <chrono>
#include <stop_token>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Deletes the recordings of races that ended more than `age` ago, unless they hold a time in a top
/// hundred or wait for their check. Each best lap in a deleted recording is kept as a ghost, for as
/// long as it is a best lap. Returns how many recordings it deleted.
int expire_replays(services::Database& database, std::chrono::milliseconds age,
                   const std::stop_token& stop = {});

}  // namespace hairpin::leaderboard
