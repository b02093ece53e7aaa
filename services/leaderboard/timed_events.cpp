#include "services/leaderboard/timed_events.hpp"

namespace hairpin::leaderboard {

const race::Mode* time_trial_mode(std::string_view event_mode) {
  for (const race::Mode* mode : race::all_modes()) {
    if (mode->against_the_clock && mode->has_leaderboard && mode->event_mode() == event_mode) {
      return mode;
    }
  }
  return nullptr;
}

std::vector<v1::TimedEvent> timed_events_of(const v1::TrackSummary& track) {
  std::vector<v1::TimedEvent> events;
  for (const v1::EventSummary& event : track.events()) {
    const race::Mode* mode = time_trial_mode(event.mode());
    if (mode == nullptr || event.goal() != name_of(track::Goal::time)) {
      continue;
    }
    v1::TimedEvent& timed = events.emplace_back();
    timed.set_track(track.name());
    timed.set_track_title(track.title());
    timed.set_track_hash(track.hash());
    timed.set_event(event.name());
    timed.set_event_title(track.events_size() > 1 ? event.title() : "");
    timed.set_mode(std::string(mode->name));
    timed.set_car(std::string(mode->default_car));
  }
  return events;
}

std::optional<v1::TimedEvent> find_timed_event(const v1::TrackSummary& track,
                                               const std::string& event) {
  for (v1::TimedEvent& timed : timed_events_of(track)) {
    if (timed.event() == event) {
      return std::move(timed);
    }
  }
  return std::nullopt;
}

bool is_in_rotation(const v1::TrackSummary& track) {
  return track.author().empty();
}

}  // namespace hairpin::leaderboard
