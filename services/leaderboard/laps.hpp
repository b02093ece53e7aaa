#pragma once

// Adds laps to leaderboards and takes them off. A race that enters a top ten is marked to be
// verified.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// The calendar quarter in UTC, such as "2027-Q1".
std::string season_at(std::int64_t unix_milliseconds);

/// The key that a leaderboard is sorted by, the lowest first. It is the time, or for a score, a
/// fixed ceiling minus the score.
int sort_key(int time_ms, int score);

/// Offers each lap to the all-time leaderboard and to its season's.
void enter_laps(services::Transaction& transaction, const v1::RaceRecord& race,
                const std::vector<v1::RankedLap>& laps);

/// Throws Refusal if the player has no ranked lap in that race.
void strike_lap(services::Database& database, const v1::StrikeLapRequest& request);

void remove_laps(services::Transaction& transaction, const std::string& player_id);

}  // namespace hairpin::leaderboard
