#include "client/shell/track_choice.hpp"

#include <map>

#include "core/rules/race_settings.hpp"

namespace hairpin::shell {

track::EventListing TrackChoice::event(std::string_view wanted) const {
  const auto found = std::ranges::find(events, wanted, &track::EventListing::name);
  if (found != events.end()) {
    return *found;
  }
  return events.empty() ? track::EventListing{{}, {}, std::string(rules::circuit_mode)}
                        : events.front();
}

std::vector<TrackChoice> shipped_choices() {
  std::vector<TrackChoice> choices;
  for (const auto& folder : track::shipped_tracks()) {
    choices.push_back({track::track_name(folder), track::read_title(folder), folder,
                       track::read_event_listings(folder)});
  }
  return choices;
}

std::string car_title(const std::string& name) {
  static const std::map<std::string, std::string> titles = [] {
    std::map<std::string, std::string> read;
    for (const rules::Mode& mode : rules::modes) {
      for (const std::string& car : sim::shipped_cars(mode.fleet)) {
        read[car] = sim::parse_car(sim::read_car_file(car)).title;
      }
    }
    return read;
  }();
  return titles.contains(name) ? titles.at(name) : name;
}

}  // namespace hairpin::shell
