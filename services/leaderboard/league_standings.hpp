#pragma once

// A league's standings. None is stored: each read works them out from the league's races, as the
// stewards' decisions leave them. A race that failed its check counts for nothing.

#include <hairpin/v1/leagues.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Throws Refusal if there is no such league.
v1::GetStandingsResponse read_standings(services::Database& database, const std::string& league,
                                        std::int64_t now_ms);

/// The ids of the drivers in the standings, the leader first. Empty if there is no such league.
std::vector<std::string> league_order(services::Database& database, const std::string& league);

}  // namespace hairpin::leaderboard
