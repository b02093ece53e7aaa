#pragma once

#include <filesystem>

#include "services/leaderboard/track_check.hpp"

namespace hairpin::leaderboard {

enum class TrackJob { check, reverse };

/// Has `program`, which is hairpin-track-check, do a job. Throws Refusal if it reaches a cap. A
/// check ends when its caller goes. A reversal runs on, so that the next caller finds it done.
v1::TrackVerdict run_track_check(const std::filesystem::path& program, const CheckCaps& caps,
                                 TrackJob job, const v1::TrackUpload& upload);

}  // namespace hairpin::leaderboard
