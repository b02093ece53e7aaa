#pragma once

// What a driver chooses to do beyond going as fast as the traffic allows.

#include "core/ai/racecraft.hpp"

namespace hairpin::ai {

struct Tactic {
  Behaviour behaviour = Behaviour::racing;  ///< Which means none.
  Lane lane = Lane::racing;                 ///< Taken as soon as it is safe, and kept.
  float until = 0;                          ///< m along the road

  static void fields(auto& self, auto& visit) { visit(self.behaviour, self.lane, self.until); }
};

/// `tactic`, or what takes its place: retiring a broken car, covering the inside of the next
/// corner, or running wide in it. Each lasts to the apex, so a driver makes one move to a straight.
Tactic choose_tactic(const Situation& now, const Racecraft& craft, Tactic tactic);

/// The share of its usual speed that a driver goes at, for its tactic and the flag that it is
/// shown.
float caution(const Situation& now, Tactic tactic);

/// For a driver that is retiring: the offset to park at, if the verge ahead is fit for it.
std::optional<float> parking_offset(const Situation& now, Tactic tactic);

}  // namespace hairpin::ai
