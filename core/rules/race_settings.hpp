#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "core/rules/time_of_day.hpp"
#include "core/rules/weather.hpp"
#include "core/sim/car_settings.hpp"
#include "core/track/track.hpp"

namespace hairpin::rules {

inline constexpr int max_racers = 32;
inline constexpr int max_laps = 100;
inline constexpr int default_laps = 3;
inline constexpr int default_grid = 8;

inline constexpr std::string_view circuit_mode = "circuit";
/// On any track for the circuit mode: no AI and no contact, and places go by the best lap.
inline constexpr std::string_view time_trial_mode = "time-trial";

struct Entrant {
  std::string name;
  bool ai = false;
  float skill = 0.5F;        ///< 0 to 1: of the AI, whenever it has this wheel.
  std::uint8_t car = 0;      ///< Index into RaceSettings::cars.
  std::uint32_t colour = 0;  ///< 0xRRGGBB
  float aggression = 0.5F;   ///< 0 to 1: how readily the AI attacks and defends.
  float mistakes = 0;        ///< 0 to 1: how prone it is to them, for its skill.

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

  bool time_trial() const { return mode == time_trial_mode; }

  static void fields(auto& self, auto& visit) {
    visit(self.track_name, self.track_hash, self.event, self.mode, self.laps, self.seed,
          self.weather, self.damage, self.ranked, self.rubber_banding, self.cars, self.entrants);
  }
};

/// `asked`, or `own` if that is empty. Throws Error unless a track whose mode is `own` can be raced
/// so.
std::string checked_mode(std::string_view track_name, std::string_view own, std::string_view asked);

/// Settings with nobody on the grid yet. An empty `event` or `mode` means the track's own, and an
/// open road has one lap whatever is asked. Throws Error if the track has no such event or mode.
RaceSettings settings_for(const track::Track& track, std::string track_name, int laps,
                          std::string_view event = {}, std::string_view mode = {});

/// Throws Error, naming the cause, if this race cannot be run on this track.
void check_settings(const RaceSettings& settings, const track::Track& track);

Json settings_to_json(const RaceSettings& settings);
RaceSettings settings_from_json(const JsonView& json);

}  // namespace hairpin::rules
