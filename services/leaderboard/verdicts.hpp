#pragma once

// What the check of a race does to its mark, its laps and its ratings.

#include "core/replay/verify.hpp"
#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Marks the race. Unless it is verified, its laps leave the leaderboards; they return if a retry
/// verifies it. A mismatch is final, and undoes the race's rating changes.
///
/// Returns false if the race's mark did not change.
bool record_verdict(services::Database& database, const std::string& race_id,
                    replay::Outcome outcome);

}  // namespace hairpin::leaderboard
