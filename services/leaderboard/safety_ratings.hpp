#pragma once

// Each player's safety rating. It is worked out from their rows of `contenders` at each read, so a
// race that is deleted from there leaves no trace.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Counts a race that has just been rated, for each contender who shared the road with a player
/// from outside their party. Nobody can then gain by driving alone, or among friends.
void count_toward_safety(services::Transaction& transaction, const std::string& race_id);

/// Charges each decision that stands as a heavy contact, if the race counts.
void charge_decisions_to_safety(services::Transaction& transaction, const std::string& race_id);

/// In the same order. A newcomer has the starting rating.
std::vector<v1::SafetyRating> safety_of(services::Transaction& transaction,
                                        const std::vector<std::string>& player_ids);

}  // namespace hairpin::leaderboard
