#pragma once

#include <optional>

#include "core/race/race.hpp"

namespace hairpin::tag {

/// m between two racers.
inline float gap_between(const race::Race& race, int one, int other) {
  return glm::distance(race.state(one).pose.position, race.state(other).pose.position);
}

/// Empty if `racer` is alone in the race.
inline std::optional<int> nearest_rival(const race::Race& race, int racer) {
  std::optional<int> nearest;
  for (int other = 0; other < race.racer_count(); ++other) {
    if (other != racer &&
        (!nearest || gap_between(race, racer, other) < gap_between(race, racer, *nearest))) {
      nearest = other;
    }
  }
  return nearest;
}

}  // namespace hairpin::tag
