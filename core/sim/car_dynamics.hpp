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
  Modifiers modifiers = {};
};

/// A car standing on the road, facing along it.
CarState car_at_rest(const CarSettings& car, const track::RoadSection& section, float offset);

/// A body standing in open country, on whatever is highest there.
CarState car_at_rest(const CarSettings& car, const track::Track& track, Vec2 place, float heading);

/// With its nose as near `forward` as it can be.
Quat facing(Vec3 forward, Vec3 up);

/// For a state that has been rounded, and lacks it.
void guess_wheel_spin(const CarSettings& car, CarState& state);

/// Throws Error for a state that the car cannot be in, such as one read from damaged bytes.
void check_state(const CarSettings& car, const CarState& state);

/// The ground under a point of a car that is at `place`. Quicker than asking the track afresh.
track::Ground ground_near(const track::Track& track, const std::optional<track::RoadPlace>& place,
                          Vec3 point, float reach = 0.5F);

/// Changes the car's velocities, wheels and engine by one tick. It does not move the car.
void apply_forces(const CarSettings& car, const track::Track& track, Conditions conditions,
                  CarState& state, CarReadings& readings);

}  // namespace hairpin::sim
