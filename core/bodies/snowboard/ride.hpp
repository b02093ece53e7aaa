#pragma once

// A snowboard and its rider move as one point that slides on the land, with a heading.

#include "core/bodies/snowboard/settings.hpp"
#include "core/bodies/snowboard/state.hpp"
#include "core/track/track.hpp"

namespace hairpin::snowboard {

inline constexpr int longest_crouch_ticks = 30;
inline constexpr int fall_ticks = 90;
inline constexpr float spin_rate = 7.5F;  ///< rad/s, in the air

/// Moves a rider by one tick.
void ride(const Settings& board, const track::Track& track, State& state, Readings& readings);

}  // namespace hairpin::snowboard
