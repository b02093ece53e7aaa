#pragma once

#include <hairpin/v1/leaderboard.pb.h>

#include "core/replay/verify.hpp"

namespace hairpin::leaderboard {

/// Runs a stored race again from its inputs. The race is verified if that reproduces its replay,
/// its results and its ranked laps, each with the car and the conditions of its leaderboard.
replay::Verdict check_replay(const v1::FinishedRace& finished, const replay::FileSource& file);

}  // namespace hairpin::leaderboard
