#pragma once

// Tells a player of race control's incidents, warnings and penalties.

#include "client/present/hud/signals.hpp"

namespace hairpin::present {

/// Empty for an event that is not race control's, or an incident that `seat` had no part in.
std::string ruling_news(const race::RaceEvent& event, const race::Settings& settings, int seat);

/// The followed racer's latest warning, and their penalties.
void add_ruling_signals(Signals& signals, const HudFrame& frame);

/// It is the least urgent signal, so it is left out if it would cover the dial.
void add_incident_points_signal(Signals& signals, const HudFrame& frame);

}  // namespace hairpin::present
