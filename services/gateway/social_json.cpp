#include "services/gateway/social_json.hpp"

#include "services/common/clock.hpp"
#include "services/common/message_json.hpp"

namespace hairpin::gateway {

Json sessions_of(const v1::Room& room) {
  return parse_json(room.sessions_json().empty() ? R"([{"kind": "race"}])" : room.sessions_json(),
                    "The room's sessions");
}

}  // namespace hairpin::gateway

namespace hairpin::v1 {

Json api_json(const Friend& other) {
  return services::message_to_json(other);
}

Json api_json(const ScheduledRace& race) {
  const Room& room = race.room();
  const auto* const repeat = std::ranges::find(gateway::schedule_repeats, race.repeat_days(),
                                               &std::pair<std::string_view, int>::second);
  const std::int64_t left_ms = race.starts_at_ms() - services::unix_milliseconds();
  return {{"id", race.id()},
          {"name", room.name()},
          {"starts_at", gateway::timestamp(race.starts_at_ms())},
          {"starts_in_s", std::max<std::int64_t>(left_ms / 1000, 0)},
          {"repeat", repeat == gateway::schedule_repeats.end() ? "once" : repeat->first},
          {"reminder_minutes", race.reminder_minutes()},
          {"open", race.open()},
          {"track", room.format().track()},
          {"mode", room.format().mode()},
          {"laps", room.format().laps()},
          {"grid", room.format().grid()},
          {"sessions", gateway::sessions_of(room)},
          {"class", room.car_class()},
          {"car", room.only_car()},
          {"sign_ups", race.sign_ups()},
          {"signed_up", race.signed_up()}};
}

Json api_json(const GetNewsResponse& news) {
  return {{"friends", json_array(news.friends())},
          {"requests", news.requests()},
          {"asked", news.asked()},
          {"reminders", json_array(news.reminders())}};
}

Json api_json(const ExportSocialResponse& stored) {
  return {{"friends", stored.friends()},
          {"requests", stored.requests()},
          {"asked", stored.asked()},
          {"sign_ups", json_array(stored.sign_ups())}};
}

}  // namespace hairpin::v1
