#include "client/shell/race_choice.hpp"

namespace hairpin::shell {
namespace {

std::size_t wrapped(std::ptrdiff_t index, std::size_t count) {
  return (index + count) % count;
}

}  // namespace

RaceChoice::RaceChoice(const LaunchOptions& options, Preferences& preferences)
    : preferences_(preferences), tracks_(shipped_choices()) {
  choose_track(options);
  choose_event(options);
  PracticeOptions& practice = preferences_.practice;
  for (const auto& [name, mode] : {std::pair(&practice.car, rules::circuit_mode),
                                   {&practice.rally_car, rules::rally_mode},
                                   {&practice.arena_car, rules::arena_mode}}) {
    *name = rules::car_for(rules::mode_named(mode), *name);
  }
  car_name() = options.car.empty() ? car_name() : options.car;
  load_car();
}

void RaceChoice::choose_track(const LaunchOptions& options) {
  const auto index_of = [&](std::string_view name) -> std::size_t {
    return std::ranges::find(tracks_, name, &TrackChoice::name) - tracks_.begin();
  };
  const rules::Mode& asked = rules::mode_named(options.mode);
  const std::size_t last = index_of(preferences_.track);
  const bool last_suits =
      last < tracks_.size() &&
      (options.mode.empty() ||
       tracks_[last].event({}).mode == (asked.on_a_road ? rules::circuit_mode : asked.name));
  const std::string usual = last_suits ? preferences_.track : std::string(asked.default_track);
  chosen_ = index_of(options.track.empty() ? usual : options.track);
  if (chosen_ == tracks_.size()) {
    const bool is_folder =
        options.server.empty() || std::filesystem::exists(options.track + "/track.json");
    const auto folder = is_folder ? track::find_track(options.track) : "";
    const std::string name = is_folder ? track::track_name(folder) : options.track;
    tracks_.push_back({name, name, folder});
    if (is_folder) {
      tracks_.back().events = track::read_event_listings(folder);
    }
  }
  preferences_.track = track().name;
}

void RaceChoice::choose_event(const LaunchOptions& options) {
  const std::vector<track::EventListing>& events = track().events;
  const auto for_mode = std::ranges::find(events, options.mode, &track::EventListing::mode);
  if (!options.event.empty()) {
    preferences_.practice.event = options.event;
  } else if (for_mode != events.end() && event().mode != options.mode) {
    preferences_.practice.event = for_mode->name;
  }
  if (!events.empty()) {
    if (!options.event.empty() && event().name != options.event) {
      // Asking the track itself throws an error that lists the events which it has.
      track::load_track(track().folder).track->event(options.event);
    }
    rules::checked_mode(track().name, event().mode, options.mode);
  }
  if (options.reversed && !track().folder.empty() && !mode().on_a_road &&
      mode().name != rules::rally_mode) {
    throw Error("{} has only one direction.", track().title);
  }
}

const rules::Mode& RaceChoice::mode() const {
  const auto* found = std::ranges::find(rules::modes, event().mode, &rules::Mode::name);
  return found == rules::modes.end() ? rules::modes.front() : *found;
}

std::string& RaceChoice::car_name() {
  PracticeOptions& practice = preferences_.practice;
  if (mode().name == rules::slope_mode || mode().name == rules::duel_mode) {
    return unsaved_cars_.try_emplace(mode().name, mode().default_car).first->second;
  }
  if (mode().name == rules::arena_mode) {
    return practice.arena_car;
  }
  return mode().name == rules::rally_mode ? practice.rally_car : practice.car;
}

void RaceChoice::load_car() {
  car_ = sim::read_car_file(car_name());
  sim::parse_car(car_);
}

std::string RaceChoice::title_of(const std::string& track) const {
  for (const TrackChoice& choice : tracks_) {
    if (track == choice.name || track == choice.name + "-reversed") {
      return choice.title + (track == choice.name ? "" : ", reversed");
    }
  }
  return track;
}

void RaceChoice::step_track(int step) {
  chosen_ = wrapped(static_cast<std::ptrdiff_t>(chosen_) + step, tracks_.size());
  preferences_.track = track().name;
  load_car();
}

void RaceChoice::step_event(int step) {
  const std::vector<track::EventListing>& events = track().events;
  const auto present = std::ranges::find(events, event().name, &track::EventListing::name);
  preferences_.practice.event =
      events.at(wrapped(present - events.begin() + step, events.size())).name;
  load_car();
}

void RaceChoice::step_car(int step) {
  const std::vector<std::string> cars = sim::shipped_cars(mode().fleet);
  car_name() =
      cars[wrapped(std::ranges::find(cars, car_name()) - cars.begin() + step, cars.size())];
  load_car();
}

void RaceChoice::add_server_tracks(const std::vector<api::TrackListing>& listed) {
  for (const api::TrackListing& track : listed) {
    const TrackChoice choice{track.name, track.title, {}, track.events, track.author};
    const auto known = std::ranges::find(tracks_, track.name, &TrackChoice::name);
    if (known == tracks_.end()) {
      tracks_.push_back(choice);
    } else if (known->folder.empty()) {
      *known = choice;  // The server may have a new version.
    }
  }
  load_car();
}

void RaceChoice::learn_from(const std::string& title, const std::vector<track::Event>& events) {
  TrackChoice& choice = tracks_[chosen_];
  choice.title = title;
  if (choice.events.empty()) {
    for (const track::Event& event : events) {
      choice.events.push_back({event.name, event.title, event.mode, event.goal});
    }
    load_car();
  }
}

}  // namespace hairpin::shell
