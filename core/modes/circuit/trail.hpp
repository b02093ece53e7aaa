#pragma once

#include <algorithm>
#include <array>

#include "core/physics/time_step.hpp"

namespace hairpin::circuit {

/// Where a car was at one moment, and what it was doing.
struct Fix {
  float distance = 0;    ///< m along the road
  float offset = 0;      ///< m to the left of the centre line
  float speed = 0;       ///< m/s along the road; negative the wrong way
  bool braking = false;  ///< By the pedal, or by whatever else slows it as hard.
  bool sliding = false;  ///< Too far sideways to be steered.
  bool off_road = false;
  bool ghost = false;

  static void fields(auto& self, auto& visit) {
    visit(self.distance, self.offset, self.speed, self.braking, self.sliding, self.off_road,
          self.ghost);
  }
};

inline constexpr int fixes_a_second = 5;
inline constexpr int ticks_between_fixes = physics::ticks_per_second / fixes_a_second;

/// A car's last two seconds, the newest first. All cars' fixes are taken at the same ticks.
using Trail = std::array<Fix, 2 * fixes_a_second + 1>;

/// Whether any of the newest `count` fixes has the mark.
inline bool was(const Trail& trail, bool Fix::*mark, int count = std::tuple_size_v<Trail>) {
  return std::any_of(trail.begin(), trail.begin() + count,
                     [&](const Fix& fix) { return fix.*mark; });
}

}  // namespace hairpin::circuit
