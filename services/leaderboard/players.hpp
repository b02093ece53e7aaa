#pragma once

// What the leaderboard knows of one player.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// The profile is empty for a player who has not raced. It gives a private race's id only if the
/// viewer was in that race.
v1::GetProfileResponse read_profile(services::Database& database, const std::string& player_id,
                                    const std::string& viewer_id = {});

std::int64_t earnings_of(services::Database& database, const std::string& player_id);

void update_player(services::Database& database, const v1::UpdatePlayerRequest& request);

}  // namespace hairpin::leaderboard
