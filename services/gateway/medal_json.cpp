#include "services/gateway/medal_json.hpp"

#include <nlohmann/json.hpp>

namespace hairpin::gateway {

Json medal_times_json(const MedalMilliseconds& times_ms) {
  Json json;
  for (int i = 0; i < times_ms.size(); ++i) {
    json[std::string(competition::medal_names.values.at(i))] = times_ms[i] / 1000.0;
  }
  return json;
}

std::optional<competition::Medal> medal_for_time(const MedalMilliseconds& times_ms, int time_ms) {
  competition::MedalTimes times;
  for (int i = 0; i < times_ms.size(); ++i) {
    times.values.at(i) = times_ms[i];
  }
  return competition::medal_won(times, time_ms);
}

Json medal_name_json(std::optional<competition::Medal> medal) {
  return medal ? Json(std::string(competition::medal_names[*medal])) : Json();
}

Json timed_event_json(const v1::TimedEvent& event) {
  return {{"track", event.track()},
          {"track_title", event.track_title()},
          {"track_hash", event.track_hash()},
          {"event", event.event()},
          {"event_title", event.event_title()},
          {"mode", event.mode()},
          {"car", event.car()}};
}

}  // namespace hairpin::gateway
