#pragma once

// Works ratings out again from `contenders`, when a race's result has changed or is void.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Rates the race's players again by its present results, and then by each of their later races.
/// Nobody else's rating changes. The caller holds `lock_race`.
void rate_again(services::Transaction& transaction, const v1::RaceRecord& race);

/// The same, but leaves the race out for good.
void undo_ratings(services::Transaction& transaction, const std::string& race_id);

}  // namespace hairpin::leaderboard
