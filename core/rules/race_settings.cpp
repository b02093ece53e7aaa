#include "core/rules/race_settings.hpp"

#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::rules {

std::string checked_mode(std::string_view track_name, std::string_view own,
                         std::string_view asked) {
  if (!asked.empty() && asked != own && (asked != time_trial_mode || own != circuit_mode)) {
    throw Error(R"({} is raced in the mode "{}"{}, not "{}".)", track_name, own,
                own == circuit_mode ? fmt::format(" or \"{}\"", time_trial_mode) : "",
                excerpt(asked));
  }
  return std::string(asked.empty() ? own : asked);
}

RaceSettings settings_for(const track::Track& track, std::string track_name, int laps,
                          std::string_view event, std::string_view mode) {
  const track::Event& chosen = track.event(event);
  RaceSettings settings;
  settings.mode = checked_mode(track_name, chosen.mode, mode);
  settings.options.contact = !settings.time_trial();
  settings.track_name = std::move(track_name);
  settings.track_hash = track.hash;
  settings.event = chosen.name;
  settings.laps = track.road.closed() ? laps : 1;
  return settings;
}

void check_settings(const RaceSettings& settings, const track::Track& track) {
  if (settings.track_hash != track.hash) {
    throw Error("The race was set up for another version of {}.", settings.track_name);
  }
  if (settings.mode != circuit_mode && !settings.time_trial()) {
    throw Error("This Hairpin has no mode \"{}\". It may need an update.", excerpt(settings.mode));
  }
  if (settings.ranked && settings.rubber_banding) {
    throw Error("A ranked race cannot have rubber-banding.");
  }
  const int most_laps = track.road.closed() ? max_laps : 1;
  if (settings.laps < 1 || settings.laps > most_laps) {
    throw Error("A race here has 1 to {} laps, not {}.", most_laps, settings.laps);
  }
  const std::size_t slots = track.event(settings.event).grid.size();
  if (settings.entrants.empty() || settings.entrants.size() > slots) {
    throw Error("{} has room for 1 to {} racers, not {}.", settings.track_name, slots,
                settings.entrants.size());
  }
  for (const Entrant& entrant : settings.entrants) {
    if (entrant.car >= settings.cars.size()) {
      throw Error("{} has no car.", excerpt(entrant.name));
    }
  }
}

Json settings_to_json(const RaceSettings& settings) {
  Json json{{"track", settings.track_name}, {"track_hash", settings.track_hash},
            {"event", settings.event},      {"mode", settings.mode},
            {"laps", settings.laps},        {"seed", settings.seed}};
  json["weather"] = name_of(settings.weather);
  json["damage"] = settings.damage;
  json["ranked"] = settings.ranked;
  json["rubber_banding"] = settings.rubber_banding;
  json["contact"] = settings.options.contact;
  json["time"] = name_of(settings.options.time);
  for (const sim::CarFile& car : settings.cars) {
    json["cars"].push_back({{"name", car.name}, {"settings", parse_json(car.json, car.name)}});
  }
  for (const Entrant& entrant : settings.entrants) {
    json["entrants"].push_back({{"name", entrant.name},
                                {"ai", entrant.ai},
                                {"skill", entrant.skill},
                                {"car", entrant.car},
                                {"colour", entrant.colour},
                                {"aggression", entrant.aggression},
                                {"mistakes", entrant.mistakes}});
  }
  return json;
}

RaceSettings settings_from_json(const JsonView& json) {
  RaceSettings settings;
  settings.track_name = json["track"].text();
  settings.track_hash = json["track_hash"].text();
  settings.event = json["event"].text();
  settings.mode = json["mode"].text();
  settings.laps = json["laps"].integer(1, max_laps);
  settings.seed = static_cast<std::uint32_t>(json["seed"].number(0, UINT32_MAX));
  if (json.has("weather")) {
    // A later release's weather is no bar to watching its replay.
    settings.weather = weather_named(json["weather"].text()).value_or(Weather::clear);
  }
  const auto is_set = [&](const char* key) { return json.has(key) && json[key].boolean(); };
  settings.damage = is_set("damage");
  settings.ranked = is_set("ranked");
  settings.rubber_banding = is_set("rubber_banding");
  if (json.has("contact")) {
    settings.options = {json["contact"].boolean(), parse_time_of_day(json["time"].text())};
  }
  for (const JsonView& car : json["cars"].items(1, max_racers)) {
    settings.cars.push_back({car["name"].text(), dump_json(car["settings"].raw())});
  }
  const int last_car = static_cast<int>(settings.cars.size()) - 1;
  for (const JsonView& entrant : json["entrants"].items(1, max_racers)) {
    const auto trait = [&](const char* key) {
      return entrant.has(key) ? entrant[key].real(0, 1) : 0;
    };
    settings.entrants.push_back({entrant["name"].text(), entrant["ai"].boolean(),
                                 entrant["skill"].real(0, 1),
                                 static_cast<std::uint8_t>(entrant["car"].integer(0, last_car)),
                                 static_cast<std::uint32_t>(entrant["colour"].integer(0, 0xFFFFFF)),
                                 trait("aggression"), trait("mistakes")});
  }
  return settings;
}

}  // namespace hairpin::rules
