#pragma once

#include <hairpin/v1/leaderboard.pb.h>
#include <hairpin/v1/matchmaking.pb.h>

namespace hairpin::matchmaking {

/// Fills in the defaults, so that two ways of asking for the same race share a queue. `regions` has
/// the default first. Throws Refusal for a race that cannot be run.
v1::RaceFormat complete_format(v1::RaceFormat format, const v1::TrackSummary& track,
                               const std::vector<v1::Region>& regions);

}  // namespace hairpin::matchmaking
