#pragma once

// From pedals to torque: engine, clutch and gearbox.

#include "core/bodies/car/state.hpp"

namespace hairpin::car {

/// What the pedals ask of the wheels for one tick, all four together.
struct Drive {
  float torque = 0;          ///< N m, positive forward
  float engine_braking = 0;  ///< N m, against the spin
  float inertia = 0;         ///< kg m², the engine's as the wheels feel it
  float fastest_spin = 0;    ///< rad/s at the rev limit
  float brake = 0;           ///< 0 to 1
};

/// Picks the gear and sets the revs. Holding the brake at a standstill selects reverse, in which
/// the pedals swap roles.
Drive run_drivetrain(const Settings& car, State& state);

}  // namespace hairpin::car
