#pragma once

// The tables that screens show: a race's results, leaderboards, and a player's latest races.

#include "client/api/gateway.hpp"
#include "client/ui/table.hpp"
#include "core/rules/race_settings.hpp"

namespace hairpin::screens {

/// `seat` is the player's own racer. Only an online race `banks` the coins that were taken.
ui::Table results_table(const std::vector<rules::Result>& results,
                        const rules::RaceSettings& settings, int seat, bool banks);
ui::Table leaderboard_table(const std::vector<api::LeaderboardRow>& rows,
                            const std::string& own_name);
ui::Table ratings_table(const std::vector<api::LeaderboardRow>& rows, const std::string& own_name);
ui::Table history_table(const std::vector<api::PastRace>& races);

}  // namespace hairpin::screens
