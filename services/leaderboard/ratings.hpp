#pragma once

// Each player's rating in each mode, in PostgreSQL.
//
// A player also has a flag rating, which follows the results as they were at the flag. It is the
// one that their rivals are rated against. So a steward's decision reaches nobody outside its race,
// and undoing it leaves no trace.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Rates a race whose results have been stored, among its `contenders`, by
/// `competition::rate_race`. The caller holds their rows of `racers`. Returns whether anyone was
/// rated.
bool rate_race(services::Transaction& transaction, const v1::RaceRecord& race,
               const std::vector<v1::Contender>& contenders);

v1::GetRatingsResponse read_ratings(services::Transaction& transaction,
                                    const v1::GetRatingsRequest& request);
std::vector<v1::RatedPlayer> ratings_of(services::Transaction& transaction,
                                        const std::string& player_id);
v1::ListBestRatedResponse best_rated(services::Database& database,
                                     const v1::ListBestRatedRequest& request);

}  // namespace hairpin::leaderboard
