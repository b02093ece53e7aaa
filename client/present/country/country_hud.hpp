#pragma once

// The parts of the HUD that the modes in open country share.

#include "client/present/hud/racing_panels.hpp"
#include "client/present/hud/signals.hpp"
#include "client/present/presenter.hpp"

namespace hairpin::present {

/// The time so far, or the time left in a round. In a race against time, points for tricks go below
/// it. Against the clock, it is the panel of lap times. Returns where the signals below it start.
float draw_clock(const HudFrame& frame);

/// In a race against time, the next gate under `gate_label`; otherwise the score.
Counter country_counter(const HudFrame& frame, const char* gate_label);

/// The flag, and the warning that a run will not be ranked.
void add_country_signals(Signals& signals, const HudFrame& frame);

/// Adds to `plain` the cheers and the sounds of gates and wrecks.
Announcement announce_in_country(Announcement plain, const race::RaceEvent& event,
                                 const netcode::RaceView& view);

}  // namespace hairpin::present
