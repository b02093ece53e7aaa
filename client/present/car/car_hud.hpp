#pragma once

// The parts of the HUD that every mode with cars can use.

#include "client/present/car/shown_car.hpp"
#include "client/present/hud/racing_panels.hpp"
#include "client/present/hud/signals.hpp"

namespace hairpin::present {

inline constexpr float damage_worth_a_stop = 0.25F;

/// The revs and the gear.
Dial dial_of(const ShownCar& car, const car::State& state);

/// Warns a driver of rivals at their side: one arrow for a car that is drawing level, and two for
/// one that overlaps.
void draw_cars_alongside(const HudFrame& frame);

void add_damage_signal(Signals& signals, const HudFrame& frame);

}  // namespace hairpin::present
