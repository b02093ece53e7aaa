#pragma once

// What the screens say of a league and its rounds. Times are on the player's own clock.

#include "client/api/leagues.hpp"
#include "client/shell/context.hpp"
#include "client/ui/table.hpp"

namespace hairpin::screens {

/// The main menu's name for the leagues screen, which says if a round is open.
std::string leagues_label(const shell::Context& context);

/// The most pressing thing about a league, for its row in a list.
std::string league_note(const api::League& league);
/// Who runs it, how to get in, and the player's own place in it.
std::string league_summary(const api::League& league);

/// Such as "2. Larch Valley".
std::string round_title(const shell::Context& context, const api::LeagueRound& round);
/// Such as "Fri 17 May, 19:30" or "Under way".
std::string round_note(const api::LeagueRound& round);
/// A few sentences on where and when it is.
std::string round_words(const shell::Context& context, const api::LeagueRound& round);

/// `own_name` is the player's, or their team's in a table of teams.
ui::Table league_table(const api::LeagueTable& standings, const std::string& own_name);

}  // namespace hairpin::screens
