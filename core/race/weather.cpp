#include "core/race/weather.hpp"

#include <algorithm>
#include <limits>

#include "core/maths/random.hpp"

namespace hairpin::race {
namespace {

constexpr double seconds_to_soak = 30;
constexpr double usual_speed = 35;  // m/s

double start_of_rain(Weather weather, std::uint32_t seed, double race_metres) {
  if (weather == Weather::showers) {
    return Random(seed).uniform(0.2F, 0.5F) * race_metres / usual_speed;
  }
  return (weather == Weather::clear ? 1 : -1) * std::numeric_limits<double>::infinity();
}

}  // namespace

std::optional<Weather> weather_named(std::string_view name) {
  const auto* found = std::ranges::find(weather_names, name);
  return found == weather_names.end()
             ? std::nullopt
             : std::optional(static_cast<Weather>(found - weather_names.begin()));
}

Forecast::Forecast(Weather weather, std::uint32_t seed, double race_metres)
    : rain_from_(start_of_rain(weather, seed, race_metres)) {}

float Forecast::wetness_at(double seconds) const {
  return static_cast<float>(std::clamp((seconds - rain_from_) / seconds_to_soak, 0.0, 1.0));
}

}  // namespace hairpin::race
