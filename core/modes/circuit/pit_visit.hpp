#pragma once

// The rules of the pit lane: its limit, its stops and its drive-throughs.

#include "core/bodies/car/state.hpp"
#include "core/race/standing.hpp"

namespace hairpin::circuit {

enum class PitNews : std::uint8_t {
  none,
  speeding,       ///< At most once a visit.
  serviced,       ///< It has stood in its box for long enough to be repaired.
  drove_through,  ///< From end to end, within the limit and with no service.
};

/// Takes in one tick of `racer`, on a road that has a pit lane.
PitNews follow_visit(race::PitVisit& visit, const track::Road& road, int racer,
                     const car::State& car, const std::optional<track::RoadPlace>& place);

/// How long a car must stand in its box.
int service_ticks(float damage);

/// Every car has a limiter, which holds it at the limit but cannot slow one that comes in too fast.
car::Controls limited(car::Controls controls, const car::State& car, float speed_limit);

/// What a drive-through costs that was never served: always more than serving it.
int unserved_penalty_ms(const track::Road& road);

}  // namespace hairpin::circuit
