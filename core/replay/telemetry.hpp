#pragma once

#include <string>

#include "core/replay/replay.hpp"

namespace hairpin::replay {

/// CSV with a row for each racer every 0.1 s, from the green light until that racer finishes.
/// Positions are in the coordinates of the file that the track was made from.
std::string telemetry_csv(const Replay& replay);

}  // namespace hairpin::replay
