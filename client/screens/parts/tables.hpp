#pragma once

// The tables that screens show: a race's results, leaderboards, and a player's latest races.

#include "client/api/gateway.hpp"
#include "client/ui/table.hpp"
#include "core/race/settings.hpp"

namespace hairpin::screens {

/// Such as "1 lap" or "3 laps".
std::string laps_words(int laps);

/// `seat` is the player's own racer. Only an online race `banks` the coins that were taken.
ui::Table results_table(const std::vector<race::Result>& results, const race::Settings& settings,
                        int seat, bool banks);
/// A result as a group keeps it.
ui::Table heat_table(const api::HeatResult& heat, const race::Mode& mode, track::Goal goal,
                     const std::string& own_name);
ui::Table standings_table(const std::vector<api::Points>& standings, const std::string& own_name);
ui::Table leaderboard_table(const std::vector<api::LeaderboardRow>& rows,
                            const std::string& own_name);
ui::Table ratings_table(const std::vector<api::LeaderboardRow>& rows, const std::string& own_name,
                        const race::Mode& mode);
ui::Table history_table(const std::vector<api::PastRace>& races);

}  // namespace hairpin::screens
