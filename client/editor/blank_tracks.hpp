#pragma once

#include "core/race/mode.hpp"
#include "core/track/track.hpp"

namespace hairpin::editor {

/// A kind of land that a new track can start from.
struct LandPreset {
  std::string_view title;
  track::Climate climate;
  int side;      ///< The map's width and height, in samples.
  float cell;    ///< m
  float relief;  ///< m, the height of its hills
  float tilt;    ///< Its rise for each metre north.
  bool (*suits)(const race::Mode& mode);

  /// The first mode that the land suits, which its first event gets.
  const race::Mode& mode() const;
};

inline bool is_cross_country(const race::Mode& mode) {
  return mode.has_country_courses() && !mode.runs_downhill;
}
inline bool is_downhill(const race::Mode& mode) {
  return mode.runs_downhill;
}
inline bool is_for_collecting(const race::Mode& mode) {
  return mode.has_pickups;
}

inline constexpr std::array<LandPreset, 5> land_presets{{
    {"Meadow, 1.5 km", track::Climate::temperate, 385, 4, 9, 0, is_cross_country},
    {"Hills, 4 km", track::Climate::temperate, 2049, 2, 40, 0, is_cross_country},
    {"Desert, 2 km", track::Climate::desert, 513, 4, 22, 0, is_cross_country},
    {"Mountainside, 1 km", track::Climate::alpine, 513, 2, 12, 0.32F, is_downhill},
    {"Yard, 64 m", track::Climate::desert, 129, 0.5F, 0, 0, is_for_collecting},
}};

track::Track blank_track(const std::string& title, const LandPreset& preset = land_presets.front());

/// Makes an event with a name that the track does not have yet. In open country it starts at `at`,
/// or else in the middle.
track::Event new_event(const track::Track& track, const race::Mode& mode,
                       std::optional<Vec2> at = {});

}  // namespace hairpin::editor
