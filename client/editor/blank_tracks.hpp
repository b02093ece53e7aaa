#pragma once

#include "core/rules/modes.hpp"
#include "core/track/track.hpp"

namespace hairpin::editor {

/// Land to start from.
struct Ground {
  std::string_view title;
  track::Climate climate;
  int side;      ///< In samples.
  float cell;    ///< m
  float relief;  ///< m, of its hills
  float tilt;    ///< Its rise for each metre north.
  std::string_view mode;
};

inline constexpr std::array<Ground, 5> grounds{{
    {"Meadow, 1.5 km", track::Climate::temperate, 385, 4, 9, 0, rules::rally_mode},
    {"Hills, 4 km", track::Climate::temperate, 2049, 2, 40, 0, rules::rally_mode},
    {"Desert, 2 km", track::Climate::desert, 513, 4, 22, 0, rules::rally_mode},
    {"Mountainside, 1 km", track::Climate::alpine, 513, 2, 12, 0.32F, rules::slope_mode},
    {"Yard, 64 m", track::Climate::desert, 129, 0.5F, 0, 0, rules::arena_mode},
}};

track::Track blank_track(const std::string& title, const Ground& ground = grounds.front());

/// With a name that the track lacks so far. In open country it starts at `at`, or in the middle.
track::Event new_event(const track::Track& track, std::string_view mode,
                       std::optional<Vec2> at = {});

}  // namespace hairpin::editor
