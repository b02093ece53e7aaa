#pragma once

#include "client/app/game.hpp"
#include "client/ui/menu.hpp"

namespace hairpin::app {

/// Lays out the game's present screen, and does what the player picks on it. `seconds` only
/// animates.
void run_screen(Game& game, ui::Menu& menu, const ui::Canvas& canvas, double seconds);

std::string_view name_of(Screen screen);

/// The control that has the focus when a screen opens.
int first_focus(const Game& game);

}  // namespace hairpin::app
