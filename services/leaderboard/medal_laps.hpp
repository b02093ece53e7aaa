#pragma once

#include <hairpin/v1/medals.pb.h>

namespace hairpin::leaderboard {

/// Has the AI drive a dry time trial at several skills, and returns four clean laps, each quicker
/// than the one before. A lap is used only if its replay verifies. The same order always gives the
/// same laps. It runs Bullet, so the leaderboard service calls it through hairpin-medal-laps.
v1::MedalLaps drive_medal_laps(const v1::MedalOrder& order);

}  // namespace hairpin::leaderboard
