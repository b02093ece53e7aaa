#include "client/api/group.hpp"

#include <climits>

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
  return described_json(room);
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
    read_described(json["room"], group.room.emplace());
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
