#pragma once

#include "client/present/hud/hud_frame.hpp"

namespace hairpin::present {

/// Draws both fighters' health and rounds, the clock, the last blow and the player's aim.
void draw_duel(const HudFrame& frame);

}  // namespace hairpin::present
