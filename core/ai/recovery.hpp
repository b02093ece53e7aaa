#pragma once

#include "core/ai/situation.hpp"

namespace hairpin::ai {

/// A driver that gets nowhere backs up, tries again, backs up again, and then asks for a reset.
/// Stuck means no progress, whether or not the car is moving.
class Recovery {
 public:
  /// Call once a tick. A car that is `waiting` has stopped by choice, and is given much longer.
  void watch(const Situation& now, bool waiting);

  /// The same, for a driver who judges its progress itself. A car is `hopeless` if only a reset
  /// can help it.
  void count(bool progressed, bool hopeless);

  bool wants_reverse() const;
  bool wants_reset() const;

  static void fields(auto& self, auto& visit) {
    visit(self.furthest_, self.stuck_ticks_, self.waiting_ticks_);
  }

 private:
  float furthest_ = 0;  ///< m along the road, when it last made progress
  std::int32_t stuck_ticks_ = 0;
  std::int32_t waiting_ticks_ = 0;
};

}  // namespace hairpin::ai
