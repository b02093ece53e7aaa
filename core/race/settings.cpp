#include "core/race/settings.hpp"

#include <set>
#include <utility>

#include "core/base/described.hpp"
#include "core/base/digest.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/race/session_check.hpp"

namespace hairpin::race {
namespace {

void check_entrants(const Settings& settings) {
  std::set<EntrantId> ids;
  for (const Entrant& entrant : settings.entrants) {
    if (entrant.car >= settings.cars.size()) {
      throw Error("{} has no car.", excerpt(entrant.name));
    }
    if (entrant.id == 0 || !ids.insert(entrant.id).second ||
        std::ranges::count(settings.grid, entrant.id) != 1) {
      throw Error("{} needs an id of their own, and one place on the grid.", excerpt(entrant.name));
    }
  }
  if (settings.grid.size() != ids.size()) {
    throw Error("The grid has a place for somebody who is not in the race.");
  }
}

void check_event(const Settings& settings, const Mode& mode, const track::Track& track) {
  const track::Event& event = track.event(settings.event);
  if (mode.on_a_road == track.is_open_country() || settings.mode.empty() ||
      settings.goal != event.goal || (!mode.on_a_road && mode.event_mode() != event.mode)) {
    throw Error(R"(The event "{}" of {} cannot be run in the mode "{}".)", event.name,
                settings.track_name, settings.mode);
  }
  if (!mode.has_checkpoints && !event.checkpoints.empty()) {
    throw Error(R"(The event "{}" of {} has checkpoints, which the mode "{}" cannot.)", event.name,
                settings.track_name, mode.name);
  }
}

void check_cars(const Settings& settings, const Mode& mode) {
  for (const catalogue::CarPointer& car : settings.cars) {
    if (!mode.accepts(*car)) {
      throw Error(R"("{}" is not for the mode "{}", which has: {}.)", excerpt(car->id), mode.name,
                  fmt::join(catalogue::shipped_ids(mode.fleet), ", "));
    }
  }
}

void check_session(const Settings& settings, const track::Track& track) {
  const bool against_the_clock = settings.against_the_clock();
  check_session_fits(settings.session, settings.traits(),
                     {.track_name = settings.track_name,
                      .event = settings.event,
                      .timed = settings.goal == track::Goal::time,
                      .closed = track.road.closed()});
  if (against_the_clock && (settings.options.contact || settings.ranked)) {
    throw Error("A session against the clock has no contact, and is not rated.");
  }
  if (!against_the_clock && (settings.session.sprint_metres > 0 ||
                             settings.seats_taken() < std::ssize(settings.entrants))) {
    throw Error("Only a session against the clock has a sprint, or vacant seats.");
  }
}

}  // namespace

int Settings::take_vacant_seat(EntrantId id, std::string name) {
  const auto seat = std::ranges::find(entrants, true, &Entrant::vacant);
  if (seat == entrants.end() || id == 0 || (id != seat->id && std::ranges::count(grid, id) > 0)) {
    throw Error("The session has no seat for {}.", excerpt(name));
  }
  std::ranges::replace(grid, std::exchange(seat->id, id), id);
  seat->name = std::move(name);
  seat->vacant = false;
  return static_cast<int>(seat - entrants.begin());
}

EntrantId Settings::enter(Entrant entrant) {
  if (entrant.id == 0) {
    entrant.id = entrants.empty() ? 1 : std::ranges::max(entrants, {}, &Entrant::id).id + 1;
  }
  grid.push_back(entrant.id);
  entrants.push_back(std::move(entrant));
  return grid.back();
}

int Settings::racer_of(EntrantId id) const {
  const auto found = std::ranges::find(entrants, id, &Entrant::id);
  if (found == entrants.end()) {
    throw Error("Entrant {} is not in this race.", id);
  }
  return static_cast<int>(found - entrants.begin());
}

int Settings::slot_of(int racer) const {
  return static_cast<int>(std::ranges::find(grid, entrants[racer].id) - grid.begin());
}

Settings settings_for(const track::Track& track, std::string track_name, int laps,
                      std::string_view event, std::string_view mode) {
  const auto for_mode = std::ranges::find(track.events, mode, &track::Event::mode);
  const track::Event& chosen =
      event.empty() && for_mode != track.events.end() ? *for_mode : track.event(event);
  Settings settings;
  settings.mode = checked_mode(track_name, chosen.mode, mode);
  settings.options.contact = !settings.traits().against_the_clock;
  settings.track_name = std::move(track_name);
  settings.track_hash = track.hash;
  settings.event = chosen.name;
  settings.goal = chosen.goal;
  settings.laps = track.road.closed() ? laps : 1;
  return settings;
}

void set_session(Settings& settings, const Session& session) {
  settings.session = session;
  settings.laps = session.seconds > 0 ? 1 : settings.laps;
  settings.options.contact = settings.options.contact && !settings.against_the_clock();
}

void check_settings(const Settings& settings, const track::Track& track) {
  if (settings.track_hash != track.hash) {
    throw Error("The race was set up for another version of {}.", settings.track_name);
  }
  const Mode& mode = settings.traits();
  check_event(settings, mode, track);
  check_racer_count(mode, static_cast<int>(settings.entrants.size()));
  check_cars(settings, mode);
  check_session(settings, track);
  if (settings.ranked && settings.options.rubber_banding) {
    throw Error("A ranked race cannot have rubber-banding.");
  }
  const int most_laps = track.road.closed() ? max_laps : 1;
  if (settings.laps < 1 || settings.laps > most_laps) {
    throw Error("A race here has 1 to {} laps, not {}.", most_laps, settings.laps);
  }
  // Against the clock, everybody starts from pole.
  const std::size_t slots =
      settings.against_the_clock() ? max_racers : track.event(settings.event).grid.size();
  if (settings.entrants.empty() || settings.entrants.size() > slots) {
    throw Error("{} has room for 1 to {} racers, not {}.", settings.track_name, slots,
                settings.entrants.size());
  }
  check_entrants(settings);
  for (const Entrant& entrant : settings.entrants) {
    if (entrant.upgrades != Upgrades() && (settings.ranked || !mode.has_upgrades)) {
      throw Error("Upgrades count only in a mode that has them, and never in a ranked race.");
    }
  }
}

Forecast forecast_for(const Settings& settings, const track::Track& track) {
  constexpr double usual_speed = 25;  // m/s
  const track::Event& event = track.event(settings.event);
  const double metres = event.gates.back() > 0 ? event.gates.back() : usual_speed * event.seconds;
  const bool roofed = track.terrain.climate == track::Climate::indoor;
  return {roofed ? Weather::clear : settings.options.weather, settings.seed,
          settings.session.seconds > 0 ? usual_speed * settings.session.seconds
                                       : settings.laps * metres};
}

Json settings_to_json(const Settings& settings) {
  Json json = described_json(settings);
  for (const catalogue::CarPointer& car : settings.cars) {
    json["cars"].push_back({{"name", car->id}, {"settings", *car->file}});
  }
  return json;
}

Settings settings_from_json(const JsonView& json) {
  for (const char* key : {"track", "track_hash", "event", "mode", "laps", "seed"}) {
    json[key];  // Throws if it is missing: these have no default that could be right.
  }
  Settings settings;
  read_described(json, settings);
  for (const JsonView& car : json["cars"].items(1, max_racers)) {
    settings.cars.push_back(catalogue::parse_car(car["name"].text(), car["settings"].raw()));
  }
  if (settings.entrants.empty()) {
    json["entrants"].fail("must not be empty");
  }
  if (settings.grid.empty()) {
    // Replay format 1 has no ids, and lists the entrants in the order of the grid.
    for (Entrant& entrant : std::exchange(settings.entrants, {})) {
      settings.enter(std::move(entrant));
    }
  }
  check_entrants(settings);
  return settings;
}

std::string fingerprint(Settings settings) {
  for (EntrantId& id : settings.grid) {
    id = settings.racer_of(id);
  }
  for (Entrant& entrant : settings.entrants) {
    entrant.id = 0;
    entrant.vacant = false;
    entrant.name.clear();
    entrant.colour = 0;
    entrant.metallic = false;
  }
  return digest(dump_json(settings_to_json(settings)));
}

}  // namespace hairpin::race
