#pragma once

#include "core/ai/handling.hpp"
#include "core/track/road.hpp"

namespace hairpin::ai {

/// Where to go, from a fan of rays to the edges of the asphalt and nothing else: no stored line, so
/// it serves on a road that was never seen, and for getting back onto one.
Aim aim_by_rays(const track::Road& road, const track::RoadPlace& place, const sim::CarState& car,
                const sim::Performance& performance);

}  // namespace hairpin::ai
