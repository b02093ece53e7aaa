#pragma once

#include <vector>

#include "core/race/race.hpp"

namespace hairpin::ai {

/// A car as any driver can see it, in road coordinates. Nobody's plans are in it.
struct Sighting {
  Vec2 position{0};
  Vec2 road_forward{1, 0};
  float distance = 0;     ///< m along the road
  float offset = 0;       ///< m left of the centre line
  float speed = 0;        ///< m/s along the road
  float drift = 0;        ///< m/s to the left
  float half_length = 0;  ///< m along the road, however the car is turned
  float half_width = 0;   ///< m across it
  float travelled = 0;    ///< m since the start
  float skill = 0;        ///< The skill of the AI at its wheel, with any rubber-banding.
  /// The time until it is back on the road, if it is on its way out of the pits.
  std::optional<float> merging_in;
  race::Flag flag = race::Flag::none;
  bool solid = false;      ///< On the road, and not a ghost.
  bool is_ai = false;      ///< Rivals know an AI's skill, as they would from qualifying.
  bool launching = false;  ///< It is slow only because the race has just begun.
  bool in_pits = false;
};

/// Replaces the contents of `sightings` with one for each racer.
void look_around(const race::Race& race, std::vector<Sighting>& sightings);

}  // namespace hairpin::ai
