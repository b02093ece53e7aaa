#pragma once

#include <string>

#include "core/replay/replay.hpp"

namespace hairpin::replay {

/// CSV with a row for each racer every 0.1 s, from the green light until that racer finishes.
/// Positions are in the coordinates of the file that the track was made from.
/// `write` is given it a few seconds at a time, in whole rows.
void export_telemetry(const Replay& replay, const std::function<void(std::string_view)>& write);

}  // namespace hairpin::replay
