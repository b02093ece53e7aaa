#pragma once

// Turns matchmaking's request into a race's settings.

#include <hairpin/v1/race_instance.pb.h>

#include "core/race/settings.hpp"

namespace hairpin::race_instance {

/// The entrant id of the request's player with this index.
race::EntrantId entrant_id_of(const v1::CreateRaceRequest& request, int player);

/// The entrants are listed in the order of the grid. Throws Refusal if the race cannot be run.
race::Settings settings_of(const v1::CreateRaceRequest& request, const track::Track& track,
                           std::uint32_t seed);

}  // namespace hairpin::race_instance
