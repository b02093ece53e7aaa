#pragma once

// Best laps: one row for each player on each board. The earlier of two equal times leads.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

inline constexpr int max_board_page = 200;

/// The calendar quarter in UTC, such as "2027-Q1".
std::string season_at(std::int64_t unix_milliseconds);

/// Puts `lap` on the all-time board and its season's, where it beats the player's entry.
void enter_lap(services::Transaction& transaction, const v1::RaceRecord& race,
               const v1::RankedLap& lap);

/// One page of a board of this physics version. Throws Refusal for a bad request.
v1::GetBoardResponse read_board(services::Database& database, const v1::GetBoardRequest& request);

}  // namespace hairpin::leaderboard
