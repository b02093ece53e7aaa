#include "client/api/group.hpp"

#include <climits>
#include <cmath>

#include <nlohmann/json.hpp>

#include "core/base/described.hpp"
#include "core/base/digest.hpp"
#include "core/base/error.hpp"

namespace hairpin::api {
namespace {

std::uint32_t read_colour(const JsonView& json) {
  const std::string text = json.text();
  if (text.empty() || !is_hex(text.substr(1), 6)) {
    json.fail("is not a colour");
  }
  return std::stoi(text.substr(1), nullptr, 16);
}

Json settings_json(const Room& room) {
  Json json = described_json(room);
  json["sessions"] = competition::sessions_to_json(room.sessions);
  return json;
}

Json settings_json(const Member& member) {
  return {{"car", member.car},
          {"colour", fmt::format("#{:06x}", member.colour)},
          {"ready", member.ready},
          {"spectator", member.spectator}};
}

std::set<std::string> keys_that_differ(const Json& before, const Json& after) {
  std::set<std::string> keys;
  for (const auto& setting : after.items()) {
    if (before.at(setting.key()) != setting.value()) {
      keys.insert(setting.key());
    }
  }
  return keys;
}

Json only_keys(const Json& settings, const std::set<std::string>& keys) {
  Json json = Json::object();
  for (const std::string& key : keys) {
    json[key] = settings.at(key);
  }
  return json;
}

constexpr int most_members = 128;
constexpr double longest_wait = 1e7;  // s

bool has_object(const JsonView& json, const char* key) {
  return json.raw().value(key, Json()).is_object();
}

Weekend read_weekend(const JsonView& json) {
  Weekend weekend{json["session"].integer(1, competition::max_sessions) - 1,
                  {},
                  json["next_in_s"].number(0, longest_wait)};
  for (const JsonView& id : json["races"].items(0, most_members)) {
    weekend.races.push_back(id.text());
  }
  return weekend;
}

Vote read_vote(const JsonView& json) {
  Vote vote{{}, json["ends_in_s"].number(0, longest_wait)};
  for (const JsonView& choice : json["choices"].items(1, most_members)) {
    vote.choices.push_back({choice["track"].text(), choice["title"].text(), choice["class"].text(),
                            choice["laps"].integer(1, race::max_laps),
                            choice["votes"].integer(0, most_members)});
  }
  return vote;
}

HeatResult read_heat_result(const JsonView& json) {
  HeatResult heat{json["race"].text(), {}, json["track"].text(), {}};
  DescribedReader read(json);
  read("session", heat.kind, race::session_kind_names);
  for (const JsonView& row : json["results"].items(0, race::max_racers)) {
    const auto milliseconds = [&](const char* key) {
      return static_cast<int>(std::lround(1000 * row[key].number(0, INT_MAX / 1000)));
    };
    heat.placings.push_back({row["name"].text(), row["ai"].boolean(), row["car"].text(),
                             race::status_named(row["status"].text()), milliseconds("best_lap_s"),
                             milliseconds("total_s"), row["laps"].integer(0, race::max_laps_driven),
                             row["score"].integer(INT_MIN, INT_MAX)});
  }
  return heat;
}

}  // namespace

Group read_group(const JsonView& json) {
  Group group{json["code"].text(), {}, {}};
  for (const JsonView& member : json["members"].items(1, most_members)) {
    group.members.push_back({member["name"].text(), member["car"].text(),
                             read_colour(member["colour"]), member["host"].boolean(),
                             member["ready"].boolean(), member["spectator"].boolean(),
                             member["vote"].integer(0, most_members)});
  }
  if (has_object(json, "room")) {
    Room& room = group.room.emplace();
    read_described(json["room"], room);
    room.sessions = competition::read_sessions(json["room"]["sessions"]);
  }
  group.quick = json["quick"].boolean();
  if (has_object(json, "weekend")) {
    group.weekend = read_weekend(json["weekend"]);
  }
  if (has_object(json, "vote")) {
    group.vote = read_vote(json["vote"]);
  }
  for (const JsonView& heat : json["last_results"].items(0, most_members)) {
    group.last_results.push_back(read_heat_result(heat));
  }
  for (const JsonView& row : json["standings"].items(0, INT_MAX)) {
    group.standings.push_back({row["name"].text(), row["points"].integer(0, INT_MAX)});
  }
  group.stopped_because = json["stopped_because"].text();
  return group;
}

ChatLine read_chat_line(const JsonView& json) {
  return {json["number"].integer(1, INT_MAX), json["from"].text(), json["text"].text()};
}

Room with_edits(const Room& before, Room after) {
  after.edited = keys_that_differ(settings_json(before), settings_json(after));
  return after;
}

Member with_edits(const Member& before, Member after) {
  after.edited = keys_that_differ(settings_json(before), settings_json(after));
  return after;
}

Json change_to(const Room& room) {
  return only_keys(settings_json(room), room.edited);
}

Json change_to(const Member& member) {
  return only_keys(settings_json(member), member.edited);
}

}  // namespace hairpin::api
