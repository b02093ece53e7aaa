#pragma once

#include <vector>

#include "core/rules/race.hpp"

namespace hairpin::ai {

/// A car as any driver can see it, in road coordinates. Nobody's plans are in it.
struct Sighting {
  bool solid = false;  ///< On the road, and not a ghost.
  Vec2 position{0};
  float distance = 0;     ///< m along the road
  float offset = 0;       ///< m left of the centre line
  float speed = 0;        ///< m/s along the road
  float drift = 0;        ///< m/s to the left
  float half_length = 0;  ///< m along the road, however the car is turned
  float half_width = 0;   ///< m across it
  /// An AI's skill, which its rivals know as they would from qualifying. Empty for a player.
  std::optional<float> form;
  bool launching = false;  ///< It is slow only because the race has just begun.
};

/// Replaces the contents of `sightings` with one for each racer.
void look_around(const rules::Race& race, std::vector<Sighting>& sightings);

}  // namespace hairpin::ai
