#pragma once

// Turns matchmaking's request into a race's settings.

#include <hairpin/v1/race_instance.pb.h>

#include "core/rules/race_settings.hpp"

namespace hairpin::race_instance {

/// Players start behind the AI, in the order that they joined.
inline int seat_of(int player, const v1::CreateRaceRequest& request) {
  return request.format().grid() - request.players_size() + player;
}

/// Throws Refusal if the race cannot be run.
rules::RaceSettings settings_of(const v1::CreateRaceRequest& request, const track::Track& track,
                                std::uint32_t seed);

}  // namespace hairpin::race_instance
