#pragma once

#include "core/base/json.hpp"
#include "core/track/event.hpp"

namespace hairpin::track {

/// What a menu needs to know of an event.
struct EventListing {
  std::string name;
  std::string title;
  std::string mode;
  Goal goal = Goal::time;
};

/// Reads the "events" of a track's file, or of its entry in the API. If there are none, the result
/// is the one default race.
std::vector<EventListing> read_event_listings(const JsonView& track);

}  // namespace hairpin::track
