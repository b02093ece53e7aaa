#pragma once

// Another racer, as whole numbers. Both ends hold the same ones, so they can be sent as
// differences.

#include "core/race/race.hpp"
#include "core/wire/bits.hpp"

namespace hairpin::wire {

/// 13 figures of motion, 3 of standing, and then the body's own.
using RoundedRacer = std::array<std::int32_t, 16 + physics::own_figure_count>;

struct OtherRacer {
  int racer = 0;
  int position = 0;
  int laps_done = 0;
  bool out = false;  ///< Finished or retired.
  Cloned<physics::Body> body;
};

RoundedRacer round_racer(const race::Race& race, int racer);
OtherRacer unround_racer(const RoundedRacer& rounded, const race::Race& race, int racer);

/// `racer`, as its difference from where `baseline` would have got to in `ticks`.
void write_racer(const RoundedRacer& racer, const RoundedRacer& baseline, int ticks,
                 BitWriter& write);
/// Throws Error if it is malformed.
RoundedRacer read_racer(const RoundedRacer& baseline, int ticks, BitReader& read);

}  // namespace hairpin::wire
