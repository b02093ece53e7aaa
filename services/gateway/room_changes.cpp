#include "services/gateway/room_changes.hpp"

#include <nlohmann/json.hpp>

#include "core/competition/weekend.hpp"
#include "core/race/settings.hpp"
#include "services/gateway/call.hpp"
#include "services/gateway/option_changes.hpp"

namespace hairpin::gateway {

v1::RoomChange read_room_change(const JsonView& body) {
  std::vector<std::string_view> keys{"name", "public", "track",   "mode",  "laps",
                                     "grid", "region", "ai",      "event", "sessions",
                                     "car",  "class",  "reverse", "order", "league"};
  std::ranges::copy(option_keys(), std::back_inserter(keys));
  allow_only(body, keys);
  using Change = v1::RoomChange;
  Change change;
  for (const auto& [key, text] : {std::pair{"name", &Change::mutable_name},
                                  {"track", &Change::mutable_track},
                                  {"mode", &Change::mutable_mode},
                                  {"event", &Change::mutable_event},
                                  {"car", &Change::mutable_only_car},
                                  {"class", &Change::mutable_car_class},
                                  {"league", &Change::mutable_league},
                                  {"region", &Change::mutable_region}}) {
    if (body.has(key)) {
      *(change.*text)() = optional_line(body, key);
    }
  }
  if (body.has("public")) {
    change.set_listed(body["public"].boolean());
  }
  if (body.has("ai")) {
    change.set_ai(body["ai"].boolean());
  }
  if (body.has("laps")) {
    change.set_laps(body["laps"].integer(1, race::max_laps));
  }
  if (body.has("grid")) {
    change.set_grid(body["grid"].integer(1, race::max_racers));
  }
  if (body.has("reverse")) {
    change.set_reverse(body["reverse"].boolean());
  }
  if (body.has("sessions")) {
    change.set_sessions_json(
        dump_json(competition::sessions_to_json(competition::read_sessions(body["sessions"]))));
  }
  if (body.has("order")) {
    Change::Order& order = *change.mutable_order();
    for (const JsonView& name : body["order"].items(0, race::max_racers)) {
      order.add_names(name.text());
    }
  }
  change.set_options_json(dump_json(read_option_changes(body)));
  return change;
}

}  // namespace hairpin::gateway
