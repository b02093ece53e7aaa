#pragma once

// Finished races, in PostgreSQL.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Commits the result, the replay, the laps and the ratings together. False, with nothing changed,
/// if the race was stored before.
bool store_race(services::Database& database, const v1::FinishedRace& finished, bool rank_bots);

/// Throws Refusal if there is no such race.
v1::RaceRecord load_race(services::Database& database, const std::string& id);

v1::ListResultsResponse list_results(services::Database& database,
                                     const v1::ListResultsRequest& request);

}  // namespace hairpin::leaderboard
