#pragma once

// Finished races and their replays, in PostgreSQL.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Commits the result, the replay and the board entries together. False, with nothing changed, if
/// the race was stored before.
bool store_race(services::Database& database, const v1::FinishedRace& finished, bool rank_bots);

// Each throws Refusal if there is no such race.
v1::RaceRecord load_race(services::Database& database, const std::string& id);
std::string load_replay(services::Database& database, const std::string& id);

}  // namespace hairpin::leaderboard
