#pragma once

// Who is in a league.

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// True for the league's organiser too.
bool is_league_steward(services::Transaction& transaction, const std::string& league,
                       const std::string& player_id);

}  // namespace hairpin::leaderboard
