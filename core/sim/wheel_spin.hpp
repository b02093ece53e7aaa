#pragma once

// The spin of one axle's wheels, and the forces that their tyres then give. The step is implicit:
// a wheel is so light beside its tyre's grip that an explicit one would need thousands a second.

#include <array>

#include "core/sim/drivetrain.hpp"

namespace hairpin::sim {

struct TyreContact {
  Vec2 road_velocity{0};     ///< m/s of the hub over the ground, along and across the wheel
  float peak_force = 0;      ///< N; 0 in the air
  float rolling_torque = 0;  ///< N m, against the spin
};

struct TyreResult {
  Vec2 force{0};  ///< N on the car, along and across the wheel
  float slip = 0;
};

/// Advances the two spins of `axle` (0 front, 1 rear) in `state` by `seconds`.
std::array<TyreResult, 2> spin_axle(const CarSettings& car, int axle, const Drive& drive,
                                    const std::array<TyreContact, 2>& contacts, CarState& state,
                                    float seconds);

}  // namespace hairpin::sim
