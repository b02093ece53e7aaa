#include "core/rules/race_settings.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::rules {
namespace {

/// A car of any size may race on a road.
void check_cars(const RaceSettings& settings, const Mode& mode) {
  for (const sim::CarFile& file : settings.cars) {
    const sim::CarSettings car = sim::parse_car(file);
    if (car.fleet() != mode.fleet && (!mode.on_a_road || !car.has_wheels())) {
      throw Error(R"("{}" is not for the mode "{}", which has: {}.)", excerpt(file.name), mode.name,
                  fmt::join(sim::shipped_cars(mode.fleet), ", "));
    }
  }
}

Upgrades read_upgrades(const JsonView& json) {
  const auto level = [&](const char* key) {
    return static_cast<std::uint8_t>(json[key].integer(0, top_upgrade));
  };
  return {level("motor"), level("tyres"), level("magnet")};
}

}  // namespace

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
  const auto for_mode = std::ranges::find(track.events, mode, &track::Event::mode);
  const track::Event& chosen =
      event.empty() && for_mode != track.events.end() ? *for_mode : track.event(event);
  RaceSettings settings;
  settings.mode = checked_mode(track_name, chosen.mode, mode);
  settings.options.contact = !settings.time_trial();
  settings.track_name = std::move(track_name);
  settings.track_hash = track.hash;
  settings.event = chosen.name;
  settings.goal = chosen.goal;
  settings.wrecks = true;
  settings.laps = track.road.closed() ? laps : 1;
  return settings;
}

void check_settings(const RaceSettings& settings, const track::Track& track) {
  if (settings.track_hash != track.hash) {
    throw Error("The race was set up for another version of {}.", settings.track_name);
  }
  const Mode& mode = mode_named(settings.mode);
  const track::Event& event = track.event(settings.event);
  if (mode.on_a_road == track.is_open_country() || settings.mode.empty() ||
      settings.goal != event.goal || (!mode.on_a_road && settings.mode != event.mode)) {
    throw Error(R"(The event "{}" of {} cannot be run in the mode "{}".)", event.name,
                settings.track_name, settings.mode);
  }
  if ((settings.mode == arena_mode || settings.mode == duel_mode) && !event.checkpoints.empty()) {
    throw Error(R"(The event "{}" of {} has checkpoints, which {} cannot.)", event.name,
                settings.track_name, settings.mode == duel_mode ? "a duel" : "an arena");
  }
  check_racer_count(mode, static_cast<int>(settings.entrants.size()));
  check_cars(settings, mode);
  if (settings.ranked && settings.rubber_banding) {
    throw Error("A ranked race cannot have rubber-banding.");
  }
  const int most_laps = track.road.closed() ? max_laps : 1;
  if (settings.laps < 1 || settings.laps > most_laps) {
    throw Error("A race here has 1 to {} laps, not {}.", most_laps, settings.laps);
  }
  const std::size_t slots = event.grid.size();
  if (settings.entrants.empty() || settings.entrants.size() > slots) {
    throw Error("{} has room for 1 to {} racers, not {}.", settings.track_name, slots,
                settings.entrants.size());
  }
  for (const Entrant& entrant : settings.entrants) {
    if (entrant.car >= settings.cars.size()) {
      throw Error("{} has no car.", excerpt(entrant.name));
    }
    if (entrant.upgrades != Upgrades() && (settings.ranked || settings.mode != arena_mode)) {
      throw Error("Upgrades count only in an arena round that is not ranked.");
    }
  }
}

Forecast forecast_for(const RaceSettings& settings, const track::Track& track) {
  constexpr double usual_speed = 25;  // m/s
  const track::Event& event = track.event(settings.event);
  const double metres = event.gates.back() > 0 ? event.gates.back() : usual_speed * event.seconds;
  const bool roofed = track.terrain.climate == track::Climate::indoor;
  return {roofed ? Weather::clear : settings.weather, settings.seed, settings.laps * metres};
}

Json settings_to_json(const RaceSettings& settings) {
  Json json{{"track", settings.track_name}, {"track_hash", settings.track_hash},
            {"event", settings.event},      {"mode", settings.mode},
            {"laps", settings.laps},        {"seed", settings.seed}};
  json["weather"] = name_of(settings.weather);
  json["damage"] = settings.damage;
  json["ranked"] = settings.ranked;
  json["rubber_banding"] = settings.rubber_banding;
  json["wrecks"] = settings.wrecks;
  json["goal"] = name_of(settings.goal);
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
                                {"mistakes", entrant.mistakes},
                                {"metallic", entrant.metallic}});
    if (const Upgrades& has = entrant.upgrades; has != Upgrades()) {
      json["entrants"].back()["upgrades"] = {
          {"motor", has.motor}, {"tyres", has.tyres}, {"magnet", has.magnet}};
    }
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
  settings.wrecks = is_set("wrecks");
  for (const track::Goal goal : {track::Goal::score, track::Goal::none}) {
    settings.goal = json.has("goal") && json["goal"].text() == name_of(goal) ? goal : settings.goal;
  }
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
    settings.entrants.push_back(
        {entrant["name"].text(), entrant["ai"].boolean(), entrant["skill"].real(0, 1),
         static_cast<std::uint8_t>(entrant["car"].integer(0, last_car)),
         static_cast<std::uint32_t>(entrant["colour"].integer(0, 0xFFFFFF)), trait("aggression"),
         trait("mistakes"),
         entrant.has("upgrades") ? read_upgrades(entrant["upgrades"]) : Upgrades(),
         entrant.has("metallic") && entrant["metallic"].boolean()});
  }
  return settings;
}

}  // namespace hairpin::rules
