#pragma once

#include <array>
#include <string_view>

namespace hairpin::audio {

enum class Bus { master, engines, effects, surroundings, music, menus, voice };

inline constexpr std::array<std::string_view, 7> bus_names{
    "master", "engines", "effects", "surroundings", "music", "menus", "voice"};

struct Volumes {
  std::array<float, bus_names.size()> levels{0.9F, 1, 1, 1, 0.7F, 0.8F, 1};  ///< 0 to 1

  float& operator[](Bus bus) { return levels.at(static_cast<std::size_t>(bus)); }
  /// Squared, so that equal steps of a level sound about equal.
  float gain(Bus bus) const {
    const float level = levels.front() * levels.at(static_cast<std::size_t>(bus));
    return level * level;
  }
};

}  // namespace hairpin::audio
