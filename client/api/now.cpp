#include "client/api/now.hpp"

#include <climits>

#include <nlohmann/json.hpp>

namespace hairpin::api {
namespace {

template <class Item>
std::vector<Item> read_each(const JsonView& list, Item (*read)(const JsonView&)) {
  std::vector<Item> items;
  for (const JsonView& item : list.items(0, SIZE_MAX)) {
    items.push_back(read(item));
  }
  return items;
}

OpenGroup read_open_group(const JsonView& json) {
  return {json["code"].text(),
          json["name"].text(),
          json["track"].text(),
          json["session"].text(),
          json["players"].integer(0, INT_MAX),
          json["grid"].integer(0, INT_MAX)};
}

OpenQueue read_open_queue(const JsonView& json) {
  return {{.track = json["track"].text(),
           .mode = json["mode"].text(),
           .laps = json["laps"].integer(0, INT_MAX),
           .grid = json["grid"].integer(0, INT_MAX),
           .region = json["region"].text(),
           .car = json["car"].text(),
           .event = json["event"].text(),
           .minutes = json["minutes"].number(0, 1e6)},
          json["players"].integer(0, INT_MAX)};
}

LiveRace read_live_race(const JsonView& json) {
  return {json["id"].text(), json["track"].text(), json["session"].text(),
          read_names(json["players"])};
}

}  // namespace

std::vector<std::string> read_names(const JsonView& list) {
  return read_each<std::string>(list, [](const JsonView& name) { return name.text(); });
}

ScheduledRace read_scheduled_race(const JsonView& json) {
  return {.id = json["id"].text(),
          .name = json["name"].text(),
          .starts_at = json["starts_at"].text(),
          .starts_in_seconds = static_cast<int>(std::min(json["starts_in_s"].number(0, 1e15), 1e9)),
          .repeat = json["repeat"].text(),
          .reminder_minutes = json["reminder_minutes"].integer(0, INT_MAX),
          .open = json["open"].boolean(),
          .track = json["track"].text(),
          .car_class = json["class"].text(),
          .sessions = read_each<std::string>(
              json["sessions"], [](const JsonView& session) { return session["kind"].text(); }),
          .grid = json["grid"].integer(0, INT_MAX),
          .sign_ups = json["sign_ups"].integer(0, INT_MAX),
          .signed_up = json["signed_up"].boolean(),
          .is_league_round = json.has("league")};
}

Now fetch_now(const Gateway& server, const std::string& token) {
  const Json answer = server.call("GET", "/api/v1/now", token, {});
  const JsonView json(answer, "The server's answer");
  return {json["online"].integer(0, INT_MAX),
          read_names(json["players"]),
          read_each(json["quick"], read_open_group),
          read_each(json["rooms"], read_open_group),
          read_each(json["queues"], read_open_queue),
          read_each(json["races"], read_live_race),
          read_each(json["schedule"], read_scheduled_race),
          json.has("message") ? json["message"].text() : ""};
}

void set_sign_up(const Gateway& server, const std::string& token, const std::string& id,
                 bool wanted) {
  server.call(wanted ? "PUT" : "DELETE", "/api/v1/schedule/" + percent_encode(id) + "/sign-up",
              token, {});
}

void join_scheduled_race(const Gateway& server, const std::string& token, const std::string& id) {
  server.call("POST", "/api/v1/schedule/" + percent_encode(id) + "/join", token, {});
}

}  // namespace hairpin::api
