#pragma once

#include "core/race/time_of_day.hpp"
#include "core/race/weather.hpp"

namespace hairpin::race {

/// What a host may choose for a race. The defaults are what the public queues have. Rooms, the
/// services and replays all carry these as the JSON that `describe` gives, so a new option is one
/// member and one line there.
struct Options {
  Weather weather = Weather::clear;
  TimeOfDay time = {};
  bool contact = true;  ///< Without it, racers pass through each other.
  bool damage = true;
  bool rubber_banding = false;  ///< The AI drives better when behind the players, worse when ahead.

  bool operator==(const Options&) const = default;

  static void describe(auto& self, auto& field) {
    field("weather", self.weather, weather_names);
    field("time", self.time);
    field("contact", self.contact);
    field("damage", self.damage);
    field("rubber_banding", self.rubber_banding);
  }
};

}  // namespace hairpin::race
