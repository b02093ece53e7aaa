#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hairpin::race {

enum class Weather : std::uint8_t {
  clear,
  rain,
  showers,  ///< Dry at the start; the rain comes at a time that the race's seed decides.
  snow,     ///< Slush on the road, which grips like rain.
};

inline constexpr std::array<std::string_view, 4> weather_names{"clear", "rain", "showers", "snow"};

constexpr std::string_view name_of(Weather weather) {
  return weather_names.at(static_cast<std::size_t>(weather));
}

std::optional<Weather> weather_named(std::string_view name);

/// The share of their dry grip that surfaces give, at a wetness from 0 to 1.
constexpr float grip_when(float wetness) {
  return 1 - 0.28F * wetness;
}

/// The weather through one race.
class Forecast {
 public:
  Forecast(Weather weather, std::uint32_t seed, double race_metres);

  /// How wet the ground is, from 0 to 1, at a time since the green light.
  float wetness_at(double seconds) const;

 private:
  double rain_from_;  ///< s
};

}  // namespace hairpin::race
