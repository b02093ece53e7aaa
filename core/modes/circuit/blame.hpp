#pragma once

// Whose fault a contact was, judged from the two cars' paths. When those leave doubt, nobody's.

#include "core/modes/circuit/bends.hpp"
#include "core/modes/circuit/trail.hpp"
#include "core/race/incident.hpp"

namespace hairpin::circuit {

/// One of two cars that have just touched.
struct Party {
  int racer = 0;
  const Trail* trail = nullptr;
  Fix now;       ///< Only its place counts, since the contact has already changed its speed.
  Vec2 size{0};  ///< m: its length and width
  bool was_pushed = false;          ///< A third car has just hit it.
  bool has_crashed = false;         ///< It has just hit a barrier or a prop.
  bool had_to_slow = false;         ///< A car ahead of it is slowing, or is slow.
  bool had_excuse_to_slow = false;  ///< It is under a flag, or may be making for the pits.
  bool is_boxed_in = false;         ///< A third car is right beside it, on the far side.
};

struct Blame {
  race::Cause cause = race::Cause::unclear;
  int racer = 0;  ///< Who is at fault. If that is unclear, the car that was behind.
};

/// `grip` is the share of the dry grip that the road has.
Blame blame_for(const Party& one, const Party& other, const track::Road& road, const Bends& bends,
                float grip);

}  // namespace hairpin::circuit
