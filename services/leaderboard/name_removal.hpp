#pragma once

// Takes the names of deleted accounts out of stored recordings. A trigger queues the work, in the
// transaction that deletes the account or stores the race.

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Rewrites one recording and takes it off the queue, both or neither. Returns false if none was
/// due. A recording that cannot be read is logged and put off for a day. Replicas share the work.
bool remove_names_from_one(services::Database& database);

}  // namespace hairpin::leaderboard
