#pragma once

// A replay as a map needs it.

#include <hairpin/v1/leaderboard.pb.h>

#include "core/replay/replay.hpp"

namespace hairpin::leaderboard {

/// The whole race. A long one is sampled less often, so that the answer stays a few megabytes.
v1::GetMotionResponse race_motion(const replay::Replay& replay);

/// Throws Refusal unless the racer completed that lap.
v1::GetLapResponse lap_motion(const replay::Replay& replay, int racer, int number);

}  // namespace hairpin::leaderboard
