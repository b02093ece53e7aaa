#pragma once

#include <hairpin/v1/leaderboard.pb.h>

#include "core/replay/verify.hpp"

namespace hairpin::leaderboard {

/// Runs a stored race again from its inputs. It is verified if that gives its replay, its results
/// and its ranked laps, in cars as they are shipped.
replay::Verdict check_replay(const v1::ReplayCheck& check);

}  // namespace hairpin::leaderboard
