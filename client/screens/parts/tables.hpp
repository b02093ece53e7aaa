#pragma once

// The tables that screens show: a race's results, leaderboards, and a player's latest races.

#include "client/api/gateway.hpp"
#include "client/ui/table.hpp"
#include "core/race/settings.hpp"

namespace hairpin::screens {

/// `seat` is the player's own racer. Only an online race `banks` the coins that were taken.
ui::Table results_table(const std::vector<race::Result>& results, const race::Settings& settings,
                        int seat, bool banks);
ui::Table leaderboard_table(const std::vector<api::LeaderboardRow>& rows,
                            const std::string& own_name);
ui::Table ratings_table(const std::vector<api::LeaderboardRow>& rows, const std::string& own_name,
                        const race::Mode& mode);
ui::Table history_table(const std::vector<api::PastRace>& races);

}  // namespace hairpin::screens
