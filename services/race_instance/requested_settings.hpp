#pragma once

// Turns matchmaking's request into a race's settings.

#include <hairpin/v1/race_instance.pb.h>

#include "core/race/settings.hpp"

namespace hairpin::race_instance {

/// The entrant id that `settings_of` gives to the request's player with this index.
constexpr race::EntrantId entrant_id_of(int player) {
  return player + 1;
}

/// Players start behind the AI, in the order that they joined. Throws Refusal if the race cannot be
/// run.
race::Settings settings_of(const v1::CreateRaceRequest& request, const track::Track& track,
                           std::uint32_t seed);

}  // namespace hairpin::race_instance
