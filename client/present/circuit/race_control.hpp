#pragma once

#include "client/present/hud/hud_frame.hpp"

namespace hairpin::present {

/// Draws what race control tells a driver: flags, penalties, the pit lane, damage and the weather.
void draw_race_control(const HudFrame& frame, float top);

}  // namespace hairpin::present
