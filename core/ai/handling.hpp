#pragma once

// A driver's hands and feet: from a wanted curve and speed to controls.

#include "core/sim/car_state.hpp"
#include "core/sim/measure.hpp"

namespace hairpin::ai {

struct Aim {
  float bend = 0;          ///< 1/m, positive to the left
  float speed = 0;         ///< m/s
  float acceleration = 0;  ///< m/s² at which that speed is changing
};

/// The curvature of the arc that leaves `from` along `heading` and passes through `to`.
float arc_to(Vec2 from, Vec2 heading, Vec2 to);

/// The way that a car is going or, at rest, pointing.
Vec2 course_of(const sim::CarState& car);

/// The arc from a car to `target`; if that is behind it, as sharp a turn as any car can make.
float bend_toward(const sim::CarState& car, Vec2 target);

/// With anti-lock and traction control on, as a player has them, and the steering aid off.
/// `grip` is the share of asphalt's that the ground under the car gives.
sim::Controls handle(const sim::CarSettings& settings, const sim::Performance& performance,
                     const sim::CarState& car, float grip, Aim aim);

}  // namespace hairpin::ai
