#pragma once

// How screens show medals: an event's times, and a player's collection.

#include "client/api/medals.hpp"
#include "client/ui/table.hpp"

namespace hairpin::screens {

/// A button for each medal, with its time. Those that `own_ms` wins are lit. With no `times` the
/// buttons hold their places, so that the focus stays put when the times come, and do nothing.
void add_medal_times(ui::Column& rows, const std::optional<competition::MedalTimes>& times,
                     int own_ms, const std::function<void(competition::Medal)>& on_press);

/// Gives each row of a leaderboard's table the colour of the medal that its time wins.
void mark_medals(ui::Table& table, const std::vector<api::LeaderboardRow>& rows,
                 const competition::MedalTimes& times);

/// Such as "0.412 s to gold".
std::string next_medal_words(const competition::MedalTimes& times, int time_ms);

/// How many of each medal a player has, and how far that is toward all of them.
void add_medal_counts(ui::Column& rows, const api::MedalProgress& progress);

ui::Table medal_progress_table(const api::MedalProgress& progress);

}  // namespace hairpin::screens
