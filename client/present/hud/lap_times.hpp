#pragma once

#include "client/present/hud/hud_frame.hpp"

namespace hairpin::present {

/// Draws the running lap time, its sectors, the live delta, and the last and best laps. Returns
/// where the next panel below it starts.
float draw_lap_times(const HudFrame& frame);

}  // namespace hairpin::present
