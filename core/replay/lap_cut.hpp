#pragma once

#include "core/replay/replay.hpp"

namespace hairpin::replay {

/// Cuts one lap out of a replay, as a ghost: the recording of a race of one lap, by one racer who
/// has no name. It can be watched, exported and driven against, but holds no inputs to verify. A
/// run for a score counts as lap 1. Reads only the stretch of the file that holds the lap.
///
/// Empty unless the racer in `slot` completed a lap of that number, from 1, in a mode that has
/// leaderboards. Throws Error if the replay is damaged.
std::optional<Bytes> cut_lap(const Replay& replay, int slot, int number);

}  // namespace hairpin::replay
