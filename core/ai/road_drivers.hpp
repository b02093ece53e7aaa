#pragma once

// The AI of any mode in which cars race on a road.

#include "core/race/mode.hpp"

namespace hairpin::ai {

std::unique_ptr<Drivers> make_road_drivers(const race::Race& race);

Guides make_road_guides(const track::Track& track, const race::Settings& settings,
                        const std::filesystem::path& cache);

}  // namespace hairpin::ai
