#pragma once

#include "core/ai/handling.hpp"
#include "core/track/road.hpp"

namespace hairpin::ai {

inline constexpr std::size_t ray_count = 17;

/// From a point at `place` to where each ray of the fan nears the edge of the asphalt.
std::array<Vec2, ray_count> cast_rays(const track::Road& road, const track::RoadPlace& place,
                                      Vec2 from);

/// Where to go, from a fan of rays to the edges of the asphalt and nothing else: no stored line, so
/// it serves on a road that was never seen, and for getting back onto one.
Aim aim_by_rays(const track::Road& road, const track::RoadPlace& place, const car::State& car,
                const car::Performance& performance);

}  // namespace hairpin::ai
