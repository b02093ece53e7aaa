#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/modes/arena/powers.hpp"
#include "core/race/entrant.hpp"

namespace hairpin::arena {

struct PickupState {
  std::int32_t back_at = 0;    ///< The tick from which it is there to be taken.
  Power power = Power::nitro;  ///< What it holds, if it is a power-up.

  static void fields(auto& self, auto& visit) { visit(self.back_at, self.power); }
};

/// What an arena adds to a race.
struct State {
  std::vector<PickupState> pickups;  ///< One for each of the track's.

  /// By racer, the tick at which each Power stops acting on them.
  std::array<std::array<std::int32_t, powers.size()>, race::max_racers> under_until{};

  bool is_under(int racer, Power power, int tick) const {
    return tick < under_until.at(racer).at(static_cast<std::size_t>(power));
  }

  bool is_possible() const {
    return std::ranges::all_of(pickups, [](const PickupState& pickup) {
      return static_cast<std::size_t>(pickup.power) < powers.size();
    });
  }

  static void fields(auto& self, auto& visit) { visit(self.pickups, self.under_until); }

  int fact_count() const { return static_cast<int>(pickups.size()); }

  static void fact(auto& self, int number, auto& figure) {
    figure(self.pickups[number].back_at);
    figure(self.pickups[number].power);
  }

  static void racer_figures(auto& self, int racer, auto& figure) {
    for (auto& tick : self.under_until.at(racer)) {
      figure(tick);
    }
  }
};

}  // namespace hairpin::arena
