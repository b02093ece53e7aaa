#pragma once

#include <cstdint>

namespace hairpin::sim {

/// Goes up whenever the same inputs would give a different race, rules included. Boards and replay
/// checks belong to one version.
inline constexpr std::uint32_t physics_version = 2;

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

}  // namespace hairpin::sim
