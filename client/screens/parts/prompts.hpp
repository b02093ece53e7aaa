#pragma once

// Telling the player what to press.

#include "client/shell/context.hpp"

namespace hairpin::screens {

/// The control for an action, on the device that the first player is using.
std::string prompt_for(const shell::Context& context, input::Action action);

/// Draws the main controls of the running race along the bottom of the window.
void draw_race_controls(const ui::Canvas& canvas, const shell::Context& context);

}  // namespace hairpin::screens
