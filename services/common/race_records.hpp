#pragma once

// Converts between the game's results and their protobuf messages.

#include <hairpin/v1/leaderboard.pb.h>

#include "core/race/results.hpp"

namespace hairpin::services {

v1::RacerResult to_message(const race::Result& result);

/// A message knows a racer only by their slot on the grid, so `racer` is set to that too.
race::Result from_message(const v1::RacerResult& message);

}  // namespace hairpin::services
