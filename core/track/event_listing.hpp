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

/// The "events" of a track's file, or of its entry in the API. With none, there is one race.
std::vector<EventListing> read_event_listings(const JsonView& track);

}  // namespace hairpin::track
