#pragma once

// Works out which of a track's leaderboards a request means.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Also works out whether the leaderboard is a current one.
v1::LeaderboardKey leaderboard_key(int physics_version, const std::string& car,
                                   const std::string& car_hash, const std::string& conditions);

/// Returns the leaderboard's id, or 0 if nobody has set a time on it. Tells `page` which one it is,
/// and which others there are. Throws Refusal for a bad season, conditions or car hash.
int choose_leaderboard(services::Transaction& transaction, const v1::TrackSummary& track,
                       const v1::GetLeaderboardRequest& request, v1::GetLeaderboardResponse& page);

}  // namespace hairpin::leaderboard
