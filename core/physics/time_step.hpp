#pragma once

#include <cstdint>

namespace hairpin::physics {

/// Raise this whenever the same inputs would give a different race, whether by the physics or by
/// the rules. Leaderboards and replay checks each belong to one version.
inline constexpr std::uint32_t version = 3;

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

}  // namespace hairpin::physics
