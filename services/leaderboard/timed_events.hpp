#pragma once

// Which events have medals: those that are decided by time, and can be run as a time trial.

#include <optional>
#include <vector>

#include <hairpin/v1/medals.pb.h>

#include "core/race/mode.hpp"

namespace hairpin::leaderboard {

/// The mode in which an event of `event_mode` is run against the clock, or null if there is none.
const race::Mode* time_trial_mode(std::string_view event_mode);

/// Each has its mode's default car.
std::vector<v1::TimedEvent> timed_events_of(const v1::TrackSummary& track);
std::optional<v1::TimedEvent> find_timed_event(const v1::TrackSummary& track,
                                               const std::string& event);

/// Only the operator's tracks take turns as the daily track, and count toward every player's
/// progress.
bool is_in_rotation(const v1::TrackSummary& track);

}  // namespace hairpin::leaderboard
