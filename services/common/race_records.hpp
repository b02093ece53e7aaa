#pragma once

// Converts between the game's results and their protobuf messages.

#include <hairpin/v1/leaderboard.pb.h>

#include "core/rules/results.hpp"

namespace hairpin::services {

v1::RacerResult to_message(const rules::Result& result);
rules::Result from_message(const v1::RacerResult& message);

}  // namespace hairpin::services
