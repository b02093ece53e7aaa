#pragma once

// A driver's hands and feet: from a wanted curve and speed to controls.

#include "core/bodies/car/measure.hpp"
#include "core/bodies/car/state.hpp"

namespace hairpin::ai {

struct Aim {
  float bend = 0;          ///< 1/m, positive to the left
  float speed = 0;         ///< m/s
  float acceleration = 0;  ///< m/s² at which that speed is changing
};

/// The curvature of the arc that leaves `from` along `heading` and passes through `to`.
float arc_to(Vec2 from, Vec2 heading, Vec2 to);

/// The way that a car is going or, at rest, pointing.
Vec2 course_of(const physics::BodyState& car);

/// The arc from a car to `target`; if that is behind it, as sharp a turn as any car can make.
float bend_toward(const physics::BodyState& car, Vec2 target);

/// The controls that achieve `aim`. Anti-lock and traction control are on, and the steering aid is
/// off. `grip` is the share of asphalt's that the ground under the car gives.
car::Controls handle(const car::Settings& settings, const car::Performance& performance,
                     const car::State& car, float grip, Aim aim);

}  // namespace hairpin::ai
