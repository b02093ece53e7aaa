#pragma once

// Turns a replay into the paths that the web pages draw on a map.

#include <hairpin/v1/leaderboard.pb.h>

#include "core/replay/replay.hpp"
#include "services/leaderboard/track_map.hpp"

namespace hairpin::leaderboard {

/// Samples every racer's path. A long race is sampled less often, so that the answer stays a few
/// megabytes.
v1::GetMotionResponse race_motion(const replay::Replay& replay, const TrackMap& map);

[[noreturn]] void refuse_missing_lap(int slot, int number);

/// One lap of the racer who started in `slot`. Throws Refusal unless they completed it.
v1::GetLapResponse lap_motion(const replay::Replay& replay, const TrackMap& map, int slot,
                              int number);

}  // namespace hairpin::leaderboard
