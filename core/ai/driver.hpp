#pragma once

#include "core/ai/guide.hpp"
#include "core/rules/race.hpp"

namespace hairpin::ai {

/// What a driver carries from one tick to the next.
struct DriverMemory {
  float shift = 0;     ///< m to the left of the racing line that it is holding
  float furthest = 0;  ///< m along the road, when it last made progress
  std::int32_t stuck_ticks = 0;

  static void fields(auto& self, auto& visit) {
    visit(self.shift, self.furthest, self.stuck_ticks);
  }
};

/// The controls for one racer's next tick: the same that a player has, with no extra grip or power.
sim::Controls drive(const rules::Race& race, int racer, const Guide& guide, DriverMemory& memory);

}  // namespace hairpin::ai
