#include "client/shell/track_choice.hpp"

#include "core/race/settings.hpp"

namespace hairpin::shell {

track::EventListing TrackChoice::event(std::string_view wanted) const {
  const auto found = std::ranges::find(events, wanted, &track::EventListing::name);
  if (found != events.end()) {
    return *found;
  }
  return events.empty() ? track::EventListing{{}, {}, std::string(race::default_mode().name)}
                        : events.front();
}

TrackChoice choice_in(const std::filesystem::path& folder) {
  return {track::track_name(folder), track::read_title(folder), folder,
          track::read_event_listings(folder)};
}

std::vector<TrackChoice> shipped_choices() {
  std::vector<TrackChoice> choices;
  for (const auto& folder : track::shipped_tracks()) {
    choices.push_back(choice_in(folder));
  }
  return choices;
}

std::string car_title(const std::string& name) {
  const catalogue::CarPointer car = catalogue::shipped_car(name);
  return car ? car->title : name;
}

}  // namespace hairpin::shell
