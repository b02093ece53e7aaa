#pragma once

#include "core/bodies/fighter/sweep.hpp"
#include "core/race/race.hpp"

namespace hairpin::duel {

inline constexpr int full_health = 100;
inline constexpr int rounds_to_win = 2;
inline constexpr int most_rounds = 5;
/// A hit is judged against the opponent as the attacker saw them, up to this long ago.
inline constexpr int longest_rewind = physics::ticks_per_second / 4;
/// A slower blade does no harm.
inline constexpr float slowest_strike = 3;  ///< m/s
/// The ticks for which a blade must be clear of the body before it can hurt again.
inline constexpr int ticks_to_recover = 12;

/// The health that a hit takes.
int harm_of(fighter::Limb limb, float speed);

struct Duellist {
  fighter::Blade blade;
  std::int32_t health = full_health;  ///< Beaten at 0.
  std::int32_t spent_ticks = 0;       ///< Ticks until the blade can hurt again.
  std::int32_t reeling_ticks = 0;     ///< Ticks for which a parry still slows the blade.
  /// The last ticks' stances, by tick. They are in no fact, since only the server needs them.
  std::array<fighter::Stance, longest_rewind + 2> past{};

  fighter::Stance& stance_at(int tick) { return past.at((tick + past.size()) % past.size()); }
  static void fields(auto& self, auto& visit) {
    visit(self.blade, self.health, self.spent_ticks, self.reeling_ticks, self.past);
  }
};

struct Bout {
  std::int32_t round = 1;
  std::int32_t starts_at = race::countdown_ticks;  ///< The tick from which the fighters may move.
  std::int32_t ended_at = 0;                       ///< 0 while the round goes on.
  std::int32_t winner = -1;                        ///< Of the round that has ended; -1 for a draw.

  bool is_on(double tick) const { return tick >= starts_at && ended_at == 0; }
  static void fields(auto& self, auto& visit) {
    visit(self.round, self.starts_at, self.ended_at, self.winner);
  }
};

/// What a duel adds to a race.
struct State {
  Bout bout;
  std::array<Duellist, 2> fighters;

  bool is_possible() const;

  void blend_racer(int racer, const State& from, const State& to, float share) {
    const fighter::Blade blade =
        blend(from.fighters.at(racer).blade, to.fighters.at(racer).blade, share);
    fighters.at(racer) = to.fighters.at(racer);
    fighters.at(racer).blade = blade;
  }

  static void fields(auto& self, auto& visit) { visit(self.bout, self.fighters); }

  /// There is one fact for each fighter, and then one for the bout.
  static int fact_count() { return 3; }

  static void fact(auto& self, int number, auto& figure) {
    const auto whole = [&](auto&... values) { (figure(values), ...); };
    if (number == std::ssize(self.fighters)) {
      Bout::fields(self.bout, whole);
      return;
    }
    auto& own = self.fighters.at(number);
    for (int axis = 0; axis < 3; ++axis) {
      figure(own.blade.hand[axis], 1024);
      figure(own.blade.way[axis], 1024);
    }
    whole(own.health, own.spent_ticks, own.reeling_ticks);
  }
};

}  // namespace hairpin::duel
