#pragma once

// The forces on a car: gravity, air, suspension and tyres. Collisions are the world's job.

#include "core/bodies/car/state.hpp"
#include "core/track/track.hpp"

namespace hairpin::car {

/// A car that stands at `pose`, with its engine idling.
State at_rest(const Settings& car, const Pose& pose);

/// Changes the car's velocities, wheels and engine by one tick. It does not move the car.
void apply_forces(const Settings& car, const track::Track& track, physics::Conditions conditions,
                  State& state, Readings& readings);

}  // namespace hairpin::car
