#pragma once

// Private to this folder.

#include "core/sim/car_state.hpp"
#include "core/track/track.hpp"

namespace hairpin::sim {

/// Sets a fighter's velocities for one tick: the pedals step forward and back, steering steps
/// aside, and they turn by themselves to what they face. Collisions are the world's job.
void step_about(const CarSettings& fighter, const track::Track& track, const Modifiers& modifiers,
                CarState& state);

}  // namespace hairpin::sim
