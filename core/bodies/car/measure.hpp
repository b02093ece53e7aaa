#pragma once

// What a car can do, found by driving it on level asphalt. Nothing is copied from its settings.

#include <vector>

#include "core/bodies/car/settings.hpp"

namespace hairpin::car {

/// The most acceleration, in m/s², that the car can hold in each direction at one speed.
struct Limits {
  float speed = 0;  ///< m/s
  float lateral = 0;
  float accelerate = 0;  ///< Between gear changes.
  float brake = 0;
};

struct Performance {
  std::vector<Limits>
      envelope;  ///< Evenly spaced by speed, but for the last, which is at top speed.
  float zero_to_100_seconds = 0;  ///< 0 if the car never gets to 100 km/h.
  float braking_100_metres = 0;   ///< The same.

  float top_speed() const { return envelope.back().speed; }
  Limits at(float speed) const;
};

/// Drives the car with anti-lock brakes and traction control. `grip` is the share of dry grip that
/// the road gives. Throws Error if the car cannot get going.
Performance measure(const Settings& car, float grip = 1);

}  // namespace hairpin::car
