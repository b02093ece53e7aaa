#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/json.hpp"
#include "core/sim/car_settings.hpp"
#include "core/track/track.hpp"

namespace hairpin::rules {

inline constexpr int max_racers = 32;
inline constexpr int max_laps = 100;
inline constexpr int default_laps = 3;
inline constexpr int default_grid = 8;

enum class Weather : std::uint8_t { clear, rain };

/// The share of their dry grip that surfaces give.
constexpr float grip_in(Weather weather) {
  return weather == Weather::rain ? 0.72F : 1;
}

struct Entrant {
  std::string name;
  bool ai = false;
  float skill = 0.5F;        ///< 0 to 1: of the AI, whenever it has this wheel.
  std::uint8_t car = 0;      ///< Index into RaceSettings::cars.
  std::uint32_t colour = 0;  ///< 0xRRGGBB

  static void fields(auto& self, auto& visit) {
    visit(self.name, self.ai, self.skill, self.car, self.colour);
  }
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
  std::vector<sim::CarFile> cars;
  std::vector<Entrant> entrants;  ///< In grid order.

  static void fields(auto& self, auto& visit) {
    visit(self.track_name, self.track_hash, self.event, self.mode, self.laps, self.seed,
          self.weather, self.cars, self.entrants);
  }
};

/// Settings with nobody on the grid yet. An empty `event` or `mode` means the track's own, and an
/// open road has one lap whatever is asked. Throws Error if the track has no such event or mode.
RaceSettings settings_for(const track::Track& track, std::string track_name, int laps,
                          std::string_view event = {}, std::string_view mode = {});

/// Throws Error, naming the cause, if this race cannot be run on this track.
void check_settings(const RaceSettings& settings, const track::Track& track);

Json settings_to_json(const RaceSettings& settings);
RaceSettings settings_from_json(const JsonView& json);

}  // namespace hairpin::rules
