#pragma once

#include "client/present/hud/hud_frame.hpp"

namespace hairpin::present {

/// Whether a racer is off its wheels or its feet, and nearly at rest.
bool is_overturned(const netcode::RacerView& racer);

/// Tells a driver that they are wrecked, have finished, need a reset, or have yet to start a lap.
/// Empty if none of those.
std::string common_advice(const HudFrame& frame, bool overturned);

}  // namespace hairpin::present
