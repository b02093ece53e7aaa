#pragma once

// When to come into the pits, and how to drive there.

#include "core/ai/handling.hpp"
#include "core/ai/racecraft.hpp"

namespace hairpin::ai {

class PitStop {
 public:
  /// Makes the driver stop at the next chance, whatever the state of its car.
  void call_in() { called_ = true; }

  /// Call once a tick. It comes in for a drive-through that it owes, and for a repair that is worth
  /// the time.
  void update(const Situation& now, Intent intent);

  /// True from the approach until the car is back on the road.
  bool under_way() const { return phase_ != Phase::racing; }

  /// Behind the wall: along the fast lane, into the car's own box, and out when the lane is clear.
  Aim aim(const Situation& now) const;

  /// The fastest that is safe behind the cars that are in the pit lane already, in m/s.
  float queueing_speed(const Situation& now) const;

  static void fields(auto& self, auto& visit) { visit(self.phase_, self.called_); }

 private:
  enum class Phase : std::uint8_t { racing, to_the_box, from_the_box, driving_through };

  Phase reason_to_come_in(const Situation& now, float into) const;
  /// Metres out from the centre line, at a point of the lane.
  float path(const Situation& now, float into) const;

  Phase phase_ = Phase::racing;
  bool called_ = false;
};

}  // namespace hairpin::ai
