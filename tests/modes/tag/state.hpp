#pragma once

#include <cstdint>

#include "core/race/entrant.hpp"

namespace hairpin::tag {

/// What tag adds to a race.
struct State {
  std::int32_t it = 0;          ///< The racer who chases.
  std::int32_t safe_until = 0;  ///< Nobody can be tagged before this tick.

  bool is_possible() const { return it >= 0 && it < race::max_racers; }

  static void fields(auto& self, auto& visit) { visit(self.it, self.safe_until); }

  static int fact_count() { return 1; }

  static void fact(auto& self, int /*number*/, auto& figure) {
    figure(self.it);
    figure(self.safe_until);
  }
};

}  // namespace hairpin::tag
