#include "core/track/event_listing.hpp"

#include "core/track/json_places.hpp"

namespace hairpin::track {

std::vector<EventListing> read_event_listings(const JsonView& track) {
  std::vector<EventListing> listings;
  for (const JsonView& event : optional_items(track, "events", 64)) {
    listings.push_back(
        {event["name"].text(), event[event.has("title") ? "title" : "name"].text(),
         event["mode"].text(),
         event.has("goal") ? read_choice<Goal>(event["goal"], goal_names) : Goal::time});
  }
  if (listings.empty()) {
    listings.push_back({Event().name, Event().name, Event().mode});
  }
  return listings;
}

}  // namespace hairpin::track
