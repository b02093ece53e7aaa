#pragma once

// The rules of the pit lane: its limit, its stops and its drive-throughs.

#include "core/sim/car_state.hpp"

namespace hairpin::rules {

/// What a racer has done since it came behind the pit wall.
struct PitVisit {
  bool under_way = false;
  bool from_entry = false;  ///< And not backward from the exit.
  bool sped = false;
  bool serviced = false;
  std::uint16_t box_ticks = 0;  ///< For which it has stood in its own box.

  bool operator==(const PitVisit&) const = default;
  static void fields(auto& self, auto& visit) {
    visit(self.under_way, self.from_entry, self.sped, self.serviced, self.box_ticks);
  }
};

enum class PitNews : std::uint8_t {
  none,
  speeding,       ///< At most once a visit.
  serviced,       ///< It has stood in its box for long enough to be repaired.
  drove_through,  ///< From end to end, within the limit and with no service.
};

/// Takes in one tick of `racer`, on a road that has a pit lane.
PitNews follow_visit(PitVisit& visit, const track::Road& road, int racer, const sim::CarState& car,
                     const std::optional<track::RoadPlace>& place);

/// How long a car must stand in its box.
int service_ticks(float damage);

/// Every car has a limiter, which holds it at the limit but cannot slow one that comes in too fast.
sim::Controls limited(sim::Controls controls, const sim::CarState& car, float speed_limit);

/// What a drive-through costs that was never served: always more than serving it.
int unserved_penalty_ms(const track::Road& road);

}  // namespace hairpin::rules
