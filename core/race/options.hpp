#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/race/time_of_day.hpp"
#include "core/race/weather.hpp"

namespace hairpin::race {

/// How good the AI is. `matched` follows the players' ratings.
enum class AiLevel : std::uint8_t { matched, easy, medium, hard };

inline constexpr std::array<std::string_view, 4> ai_level_names{"matched", "easy", "medium",
                                                                "hard"};

/// What a host may choose for a race. The defaults are what the public queues have. Rooms, the
/// services and replays all carry these as the JSON that `describe` gives, so a new option is one
/// member and one line there.
struct Options {
  Weather weather = Weather::clear;
  TimeOfDay time = {};
  bool contact = true;  ///< Without it, racers pass through each other.
  bool damage = true;
  bool rubber_banding = false;  ///< The AI drives better when behind the players, worse when ahead.
  bool aids = true;             ///< Without it, players' driving aids have no effect.
  bool real_starts = false;  ///< Cars are not held until the green light, and can jump the start.
  bool penalties = true;     ///< Without it, incidents are noted but earn no warning or penalty.
  AiLevel ai_level = AiLevel::matched;

  bool operator==(const Options&) const = default;

  static void describe(auto& self, auto& field) {
    field("weather", self.weather, weather_names);
    field("time", self.time);
    field("contact", self.contact);
    field("damage", self.damage);
    field("rubber_banding", self.rubber_banding);
    field("aids", self.aids);
    field("real_starts", self.real_starts);
    field("penalties", self.penalties);
    field("ai_level", self.ai_level, ai_level_names);
  }
};

}  // namespace hairpin::race
