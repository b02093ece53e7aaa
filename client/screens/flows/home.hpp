#pragma once

#include "client/shell/context.hpp"

namespace hairpin::screens {

/// Closes every screen, leaves any race, and opens the player's group or else the main menu. Over
/// the menu it opens the screen that the race was started from, if that screen has a way back.
void go_home(shell::Context& context);

/// Call before closing the screens for a race. The same race started again keeps its way back.
void remember_way_back(shell::Context& context);

/// Ends any race or replay, and closes its screens.
void leave_race(shell::Context& context);

/// Loads the chosen track behind the menus, and asks the server what it offers.
void refresh_menus(shell::Context& context);

bool is_in_group(const shell::Context& context);
/// A quick race's group has a room too.
bool is_in_room(const shell::Context& context);
bool is_in_quick_race(const shell::Context& context);

}  // namespace hairpin::screens
