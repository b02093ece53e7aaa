#pragma once

// What race control tells a driver: lights, flags, penalties, the pit lane and the weather.

#include "client/netcode/race_view.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/lens.hpp"

namespace hairpin::ui {

/// Returns where the room below them begins.
float draw_start_lights(const Canvas& canvas, const netcode::RaceView& view, float top);

void draw_race_control(const Canvas& canvas, const Lens& lens, const track::Road& road,
                       const netcode::RaceView& view, bool spectating);

}  // namespace hairpin::ui
