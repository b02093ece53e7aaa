#pragma once

// Reads leaderboards. A leaderboard has one row for each player, and the earlier of two equal times
// ranks higher.

#include <optional>

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// One page of a leaderboard. Throws Refusal for a bad request.
v1::GetLeaderboardResponse read_leaderboard(services::Database& database,
                                            const v1::GetLeaderboardRequest& request);

struct DailyBoard {
  std::vector<v1::LeaderboardEntry> top;
  std::optional<v1::LeaderboardEntry> own;  ///< The viewer's row, wherever it stands.
  std::int64_t total = 0;
};

/// Each player's best lap of one day on that day's track, which is driven with `car`.
DailyBoard read_daily_board(services::Database& database, int day, const std::string& car,
                            int limit, const std::string& viewer_id);

/// A player's rows on the all-time leaderboards of the tracks that can be raced now. Those of
/// earlier physics versions and of cars' earlier contents come last.
std::vector<v1::PersonalBest> personal_bests(services::Transaction& transaction,
                                             const std::string& player_id,
                                             const std::string& viewer_id);

}  // namespace hairpin::leaderboard
