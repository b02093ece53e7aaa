#pragma once

#include "core/ai/pit_stop.hpp"
#include "core/ai/recovery.hpp"
#include "core/ai/tactics.hpp"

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
  Behaviour behaviour = Behaviour::starting;
  Intent intent;
  Tactic tactic;
  PitStop pit_stop;
  Recovery recovery;
  float traffic_speed = 0;  ///< m/s that the cars around it allowed, at its last look
  bool waiting = false;     ///< It has stopped because it meant to.

  static void fields(auto& self, auto& visit) {
    visit(self.kind, self.behaviour, self.intent, self.tactic, self.pit_stop, self.recovery,
          self.traffic_speed, self.waiting);
  }
};

/// The controls for one racer's next tick: the same that a player has, with no extra grip or power.
car::Controls drive(const Situation& now, DriverMemory& memory);

}  // namespace hairpin::ai
