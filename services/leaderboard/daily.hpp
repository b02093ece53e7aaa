#pragma once

// The daily track. A day is counted from 1970-01-01, in UTC.

#include <optional>

#include <hairpin/v1/medals.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

int day_at(std::int64_t unix_milliseconds);

/// A day's track, medals and board. If today has no track yet, this chooses the timed event that
/// has gone longest without a turn, and returns nothing until its medals are ready. Throws Refusal
/// for a bad request, or a day that had no track.
std::optional<v1::GetDailyResponse> read_daily(services::Database& database,
                                               const v1::GetDailyRequest& request, int today);

v1::ListPastDailiesResponse list_past_dailies(services::Database& database,
                                              const v1::ListPastDailiesRequest& request, int today);

/// A day on which the server had no daily track breaks a streak too.
v1::DailyStreak daily_streak(services::Database& database, const std::string& player_id, int today);

}  // namespace hairpin::leaderboard
