#pragma once

#include "core/base/text.hpp"
#include "hairpin/v1/leaderboard.pb.h"
#include "services/common/refusal.hpp"

namespace hairpin::services {

/// The event with this name; or if that is empty, the first for this mode, or else the first of
/// all. Null if no event has the name.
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
