#pragma once

// The spin of the wheels, and the forces that their tyres then give. The step is implicit: a wheel
// is so light beside its tyre's grip that an explicit one would need thousands a second.

#include "core/bodies/car/drivetrain.hpp"
#include "core/bodies/car/per_wheel.hpp"

namespace hairpin::car {

struct TyreContacts {
  PerWheel speed_along{};     ///< m/s of the hub over the ground
  PerWheel speed_across{};    ///< m/s
  PerWheel peak_force{};      ///< N; 0 in the air
  PerWheel rolling_torque{};  ///< N m, against the spin
};

struct TyreForces {
  PerWheel along{};   ///< N on the car
  PerWheel across{};  ///< N
  PerWheel slip{};    ///< 1 at the peak of grip.
};

/// Advances the wheels' spins in `state` by `seconds`.
TyreForces spin_wheels(const Settings& car, const Drive& drive, const TyreContacts& contacts,
                       State& state, float seconds);

}  // namespace hairpin::car
