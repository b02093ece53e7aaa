#pragma once

// The part of a scene that a duel has.

#include "core/sim/sweep.hpp"
#include "core/sim/time_step.hpp"

namespace hairpin::rules {

inline constexpr int full_health = 100;
inline constexpr int rounds_to_win = 2;
inline constexpr int most_rounds = 5;
/// A hit is judged against the opponent as the attacker saw them, up to this long ago.
inline constexpr int longest_rewind = sim::ticks_per_second / 4;
/// A slower blade does no harm.
inline constexpr float slowest_strike = 3;  ///< m/s
/// For which a blade must be clear of the body before it can hurt again.
inline constexpr int ticks_to_recover = 12;

/// The health that a hit takes.
int harm_of(sim::Limb limb, float speed);

struct Duellist {
  sim::Blade blade;
  std::int32_t health = full_health;  ///< Beaten at 0.
  std::int32_t spent_ticks = 0;       ///< Until the blade can hurt again.
  std::int32_t reeling_ticks = 0;     ///< For which a parry has slowed it.
  /// The last ticks' stances, by tick. They are in no fact, since only the server needs them.
  std::array<sim::Stance, longest_rewind + 2> past{};

  sim::Stance& stance_at(int tick) { return past.at((tick + past.size()) % past.size()); }
  static void fields(auto& self, auto& visit) {
    visit(self.blade, self.health, self.spent_ticks, self.reeling_ticks, self.past);
  }
};

struct Bout {
  std::int32_t round = 1;
  std::int32_t starts_at = 0;  ///< The tick from which the fighters may move.
  std::int32_t ended_at = 0;   ///< 0 while the round goes on.
  std::int32_t winner = -1;    ///< Of a round that has ended, unless it was drawn.

  bool is_on(double tick) const { return tick >= starts_at && ended_at == 0; }
  static void fields(auto& self, auto& visit) {
    visit(self.round, self.starts_at, self.ended_at, self.winner);
  }
};

struct Duel {
  static constexpr int fact_count = 3;

  Bout bout;
  std::array<Duellist, 2> fighters;

  static void fields(auto& self, auto& visit) { visit(self.bout, self.fighters); }
};

}  // namespace hairpin::rules
