#pragma once

// Each player's rating in each mode, in PostgreSQL.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Rates a race whose results have been stored, among its `contenders`, by
/// `competition::rate_race`. The caller holds their rows of `racers`. Returns whether anyone was
/// rated.
bool rate_race(services::Transaction& transaction, const v1::RaceRecord& race,
               const std::vector<v1::Contender>& contenders);

/// Gives the race's players the ratings that they had before it. A player who has been rated again
/// since keeps theirs, because those later changes, and their rivals', were worked out from it. The
/// caller holds their rows of `racers`.
void undo_ratings(services::Transaction& transaction, const std::string& race_id);

v1::GetRatingsResponse read_ratings(services::Transaction& transaction,
                                    const v1::GetRatingsRequest& request);
std::vector<v1::RatedPlayer> ratings_of(services::Transaction& transaction,
                                        const std::string& player_id);
v1::ListBestRatedResponse best_rated(services::Database& database,
                                     const v1::ListBestRatedRequest& request);

}  // namespace hairpin::leaderboard
