#pragma once

#include <hairpin/v1/medals.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Works out a player's medals and streaks from their best dry laps, so nothing is kept that a
/// strike or a deletion would have to undo. It queues the medals of what they have driven.
v1::GetMedalProgressResponse read_medal_progress(services::Database& database,
                                                 const std::string& player_id, int today);

}  // namespace hairpin::leaderboard
