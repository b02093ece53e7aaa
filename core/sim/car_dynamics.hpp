#pragma once

// The forces on a car: gravity, air, suspension and tyres. Collisions are the world's job.

#include "core/sim/car_state.hpp"
#include "core/track/track.hpp"

namespace hairpin::sim {

inline constexpr float air_density = 1.2F;  ///< kg/m³

/// What a car's surroundings do to it, beside the shape and kind of the ground.
struct Conditions {
  float grip = 1;        ///< Share of the dry grip.
  float slipstream = 0;  ///< Share of the drag that a car ahead takes away.
};

/// A car standing on the road, facing along it.
CarState car_at_rest(const CarSettings& car, const track::RoadSection& section, float offset);

/// Throws Error for a state that the car cannot be in, such as one read from damaged bytes.
void check_state(const CarSettings& car, const CarState& state);

/// The ground under a point of a car that is at `place`. Quicker than asking the track afresh.
track::Ground ground_near(const track::Track& track, const std::optional<track::RoadPlace>& place,
                          Vec3 point);

/// Changes the car's velocities, wheels and engine by one tick. It does not move the car.
void apply_forces(const CarSettings& car, const track::Track& track, Conditions conditions,
                  CarState& state, CarReadings& readings);

}  // namespace hairpin::sim
