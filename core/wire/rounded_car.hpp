#pragma once

// Another racer, as whole numbers. Both ends hold the same ones, so they can be sent as
// differences.

#include "core/rules/race.hpp"
#include "core/wire/bits.hpp"

namespace hairpin::wire {

using RoundedCar = std::array<std::int32_t, 24>;

struct OtherRacer {
  int racer = 0;
  int position = 0;
  int laps_done = 0;
  bool out = false;  ///< Finished or retired.
  sim::CarState car;
};

RoundedCar round_car(const rules::Race& race, int racer);
OtherRacer unround_car(const RoundedCar& rounded, const rules::Race& race, int racer);

/// `car`, as its difference from where `baseline` would have got to in `ticks`.
void write_car(const RoundedCar& car, const RoundedCar& baseline, int ticks, BitWriter& write);
/// Throws Error if it is malformed.
RoundedCar read_car(const RoundedCar& baseline, int ticks, BitReader& read);

}  // namespace hairpin::wire
