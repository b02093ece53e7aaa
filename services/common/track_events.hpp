#pragma once

#include "core/base/text.hpp"
#include "hairpin/v1/leaderboard.pb.h"
#include "services/common/refusal.hpp"

namespace hairpin::services {

/// Finds the event with this name, or returns null. An empty name means the first event for `mode`,
/// or the track's first event if none is for that mode.
inline const v1::EventSummary* find_event(const v1::TrackSummary& track, const std::string& name,
                                          const std::string& mode = {}) {
  const auto found = std::ranges::find_if(track.events(), [&](const v1::EventSummary& event) {
    return name.empty() ? event.mode() == mode : event.name() == name;
  });
  if (found != track.events().end()) {
    return &*found;
  }
  return name.empty() && !track.events().empty() ? &track.events(0) : nullptr;
}

}  // namespace hairpin::services
