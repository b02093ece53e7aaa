#pragma once

#include "core/ai/racecraft.hpp"

namespace hairpin::ai {

enum class DriverKind : std::uint8_t {
  /// Follows its lanes at a speed that changes by the metre, and goes by rays when it is far off
  /// them.
  hybrid,
  /// Knows only its lanes, and one target speed for each sector of them.
  sector,
  /// Knows only what its rays show, and follows other cars rather than pass them.
  sensor,
};

/// What a driver carries from one tick to the next.
struct DriverMemory {
  DriverKind kind = DriverKind::hybrid;
  Intent intent;
  float furthest = 0;  ///< m along the road, when it last made progress
  std::int32_t stuck_ticks = 0;

  static void fields(auto& self, auto& visit) {
    visit(self.kind, self.intent, self.furthest, self.stuck_ticks);
  }
};

/// The controls for one racer's next tick: the same that a player has, with no extra grip or power.
sim::Controls drive(const rules::Race& race, int racer, const Guide& guide,
                    std::span<const Sighting> sightings, DriverMemory& memory);

}  // namespace hairpin::ai
