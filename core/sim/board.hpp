#pragma once

// A snowboard and its rider. They are one point that slides on the land, with a heading; the pose
// is that of the board, on the snow. Riders pass through each other.

#include "core/sim/car_state.hpp"
#include "core/track/track.hpp"

namespace hairpin::sim {

inline constexpr int longest_crouch_ticks = 30;
inline constexpr int fall_ticks = 90;
inline constexpr float spin_rate = 7.5F;  ///< rad/s, in the air

/// Moves a body that has `board` settings by one tick. Steering sets the edge, or spins in the air.
/// The throttle tucks, and pushes when slow; the brake scrubs speed; and to let go of the handbrake
/// jumps.
void ride(const CarSettings& body, const track::Track& track, CarState& state, RiderState& rider,
          CarReadings& readings);

}  // namespace hairpin::sim
