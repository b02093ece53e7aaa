#pragma once

// Keeping to a trail, and finding another way when it is blocked or lost.

#include "core/ai/country_drivers.hpp"

namespace hairpin::ai {

struct Bearing {
  Vec2 aim{0};
  float speed = 0;  ///< m/s, at the driver's own pace
  bool progressed = false;
};

/// Call once a tick. The aim is about `lookahead` metres on.
Bearing follow_trail(const CountrySituation& now, CountryMemory& memory, float lookahead);

}  // namespace hairpin::ai
