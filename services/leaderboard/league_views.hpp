#pragma once

// Leagues as one player, or a stranger, is shown them.

#include <hairpin/v1/leagues.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Throws Refusal if there is no such league. Whoever has an unlisted league's id may see it.
v1::League show_league(services::Database& database, const std::string& id,
                       const std::string& viewer_id, std::int64_t now_ms);

/// The public list has the 200 leagues with the most members.
v1::ListLeaguesResponse list_leagues(services::Database& database,
                                     const v1::ListLeaguesRequest& request, std::int64_t now_ms);

}  // namespace hairpin::leaderboard
