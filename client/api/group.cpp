#include "client/api/group.hpp"

#include <climits>

#include <nlohmann/json.hpp>

#include "core/base/digest.hpp"
#include "core/base/error.hpp"

namespace hairpin::api {
namespace {

void for_each_setting(auto& room, auto visit) {
  visit("name", room.name);
  visit("public", room.listed);
  visit("track", room.track);
  visit("mode", room.mode);
  visit("event", room.event);
  visit("laps", room.laps);
  visit("grid", room.grid);
  visit("weather", room.weather);
  visit("time", room.time);
  visit("ai", room.ai);
  visit("contact", room.contact);
  visit("damage", room.damage);
  visit("rubber_banding", room.rubber_banding);
}

void read_setting(const JsonView& json, std::string& text) {
  text = json.text();
}
void read_setting(const JsonView& json, bool& on) {
  on = json.boolean();
}
void read_setting(const JsonView& json, int& count) {
  count = json.integer(1, 1000);
}

std::uint32_t read_colour(const JsonView& json) {
  const std::string text = json.text();
  if (text.empty() || !is_hex(text.substr(1), 6)) {
    json.fail("is not a colour");
  }
  return std::stoi(text.substr(1), nullptr, 16);
}

Json settings_json(const Room& room) {
  Json json = Json::object();
  for_each_setting(room, [&](const char* key, const auto& value) { json[key] = value; });
  return json;
}

Json settings_json(const Member& member) {
  return {{"car", member.car},
          {"colour", fmt::format("#{:06x}", member.colour)},
          {"ready", member.ready}};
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

}  // namespace

Group read_group(const JsonView& json) {
  Group group{json["code"].text(), {}, {}};
  for (const JsonView& member : json["members"].items(1, race::max_racers)) {
    group.members.push_back({member["name"].text(), member["car"].text(),
                             read_colour(member["colour"]), member["host"].boolean(),
                             member["ready"].boolean()});
  }
  if (json.raw().value("room", Json()).is_object()) {
    for_each_setting(group.room.emplace(),
                     [&](const char* key, auto& value) { read_setting(json["room"][key], value); });
  }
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
