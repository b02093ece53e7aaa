#pragma once

// Reads leaderboards. A leaderboard has one row for each player, and the earlier of two equal times
// ranks higher.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// One page of a leaderboard. Throws Refusal for a bad request.
v1::GetLeaderboardResponse read_leaderboard(services::Database& database,
                                            const v1::GetLeaderboardRequest& request);

/// A player's rows on the all-time leaderboards of the tracks that can be raced now. Those of
/// earlier physics versions and of cars' earlier contents come last.
std::vector<v1::PersonalBest> personal_bests(services::Transaction& transaction,
                                             const std::string& player_id,
                                             const std::string& viewer_id);

}  // namespace hairpin::leaderboard
