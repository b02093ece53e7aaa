#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "core/rules/modes.hpp"
#include "core/rules/shop.hpp"
#include "core/rules/time_of_day.hpp"
#include "core/rules/weather.hpp"
#include "core/sim/car_settings.hpp"
#include "core/track/track.hpp"

namespace hairpin::rules {

inline constexpr int max_racers = 32;
inline constexpr int max_laps = 100;
inline constexpr int default_laps = 3;
inline constexpr int default_grid = 8;

/// How many race, unless somebody says, in an event with this many slots.
constexpr int usual_grid(const Mode& mode, int slots) {
  return mode.racers > 0 ? mode.racers : std::min(default_grid, slots);
}

struct Entrant {
  std::string name;
  bool ai = false;
  float skill = 0.5F;        ///< 0 to 1: of the AI, whenever it has this wheel.
  std::uint8_t car = 0;      ///< Index into RaceSettings::cars.
  std::uint32_t colour = 0;  ///< 0xRRGGBB
  float aggression = 0.5F;   ///< 0 to 1: how readily the AI attacks and defends.
  float mistakes = 0;        ///< 0 to 1: how prone it is to them, for its skill.
  Upgrades upgrades = {};
  bool metallic = false;  ///< Its paint.

  static void fields(auto& self, auto& visit) {
    visit(self.name, self.ai, self.skill, self.car, self.colour, self.aggression, self.mistakes);
  }
};

/// A saved race holds these only if one is not its default, so that the checksums of replays that
/// lack them still hold.
struct RaceOptions {
  bool contact = true;  ///< Without it, cars pass through each other.
  TimeOfDay time;

  bool operator==(const RaceOptions&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.contact, self.time); }
};

/// All that, with the track, decides how a race starts.
struct RaceSettings {
  std::string track_name;
  std::string track_hash;
  std::string event;
  std::string mode;
  int laps = default_laps;
  std::uint32_t seed = 0;
  Weather weather = Weather::clear;
  bool damage = true;
  bool ranked = false;          ///< From the public queue, where the rules are the same for all.
  bool rubber_banding = false;  ///< The AI drives better when behind the players, worse when ahead.
  std::vector<sim::CarFile> cars;
  std::vector<Entrant> entrants;  ///< In grid order.
  RaceOptions options = {};
  /// Damage also dents a car, spoils its handling and, at last, wrecks it. Only replays from before
  /// there were wrecks lack this, and they still verify.
  bool wrecks = false;
  track::Goal goal = track::Goal::time;  ///< The event's.

  bool time_trial() const { return mode == time_trial_mode; }
  /// Whether its Scene ever changes, and so is saved, sent and recorded.
  bool has_scene() const { return wrecks || (mode != circuit_mode && !time_trial()); }

  static void fields(auto& self, auto& visit) {
    visit(self.track_name, self.track_hash, self.event, self.mode, self.laps, self.seed,
          self.weather, self.damage, self.ranked, self.rubber_banding, self.cars, self.entrants);
  }
};

/// `asked`, or `own` if that is empty. Throws Error unless a track whose mode is `own` can be raced
/// so.
std::string checked_mode(std::string_view track_name, std::string_view own, std::string_view asked);

/// Settings with nobody on the grid yet. An empty `event` means the first for the mode, and an
/// empty `mode` the event's. Only a circuit has more than one lap, whatever is asked. Throws Error
/// if the track has no such event or mode.
RaceSettings settings_for(const track::Track& track, std::string track_name, int laps,
                          std::string_view event = {}, std::string_view mode = {});

/// Throws Error, naming the cause, if this race cannot be run on this track.
void check_settings(const RaceSettings& settings, const track::Track& track);

Forecast forecast_for(const RaceSettings& settings, const track::Track& track);

Json settings_to_json(const RaceSettings& settings);
RaceSettings settings_from_json(const JsonView& json);

}  // namespace hairpin::rules
