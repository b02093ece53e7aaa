#pragma once

// Adds laps to leaderboards and takes them off. A race with a ranked lap is queued to be verified,
// and moves ahead of the others if that lap is in a top hundred, or rises into one.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Times this high on a leaderboard are checked first, and their replays are kept whole.
inline constexpr int top_places = 100;

/// The calendar quarter in UTC, such as "2027-Q1".
std::string season_at(std::int64_t unix_milliseconds);

/// The key that a leaderboard is sorted by, the lowest first. It is the time, or for a score, a
/// fixed ceiling minus the score.
int sort_key(int time_ms, int score);

/// Offers each lap to the all-time leaderboard and to its season's.
void enter_laps(services::Transaction& transaction, const v1::RaceRecord& race,
                const std::vector<v1::RankedLap>& laps);

/// Strikes or restores a player's laps in one race, both dry and wet. Restoring also puts back laps
/// whose race could not be checked. Throws Refusal if the player has no ranked lap in that race, or
/// if a lap that its replay disproves would return.
void strike_lap(services::Database& database, const v1::StrikeLapRequest& request);

/// Makes other changes to the leaderboards of this race's track wait until the transaction ends.
void lock_leaderboards_of_race(services::Transaction& transaction, const std::string& race_id);

/// Takes all of a race's laps off the leaderboards, or puts back those that are not struck. The
/// caller holds the lock above.
void set_laps_withheld(services::Transaction& transaction, const std::string& race_id,
                       bool withheld);

/// Takes these players' laps in a race off the leaderboards, and puts back those of any other
/// player that were taken off in this way. The caller holds the same lock.
void set_laps_disqualified(services::Transaction& transaction, const std::string& race_id,
                           const std::vector<std::string>& player_ids);

void remove_laps(services::Transaction& transaction, const std::string& player_id);

}  // namespace hairpin::leaderboard
