#pragma once

// The ways from what is on, from leagues and from friends, into a group or a race.

#include "client/shell/context.hpp"

namespace hairpin::screens {

void sign_in_and_open(shell::Context& context,
                      const std::function<void(shell::Context&)>& open_screen);

// Each signs in, and then opens its screen.
void connect_to_now(shell::Context& context);
void connect_to_friends(shell::Context& context);
void connect_to_leagues(shell::Context& context);

// Each leaves any race once the server has agreed, and then shows the group.
void enter_group_by_code(shell::Context& context, const std::string& code);
void enter_scheduled_race(shell::Context& context, const std::string& id);
void enter_league_round(shell::Context& context, const std::string& round_id, bool as_spectator);
void make_party_with(shell::Context& context, const std::string& friend_name);

/// Opens the next invitation or reminder, unless the player is driving, typing or waiting.
void offer_notice(shell::Context& context);

}  // namespace hairpin::screens
