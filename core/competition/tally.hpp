#pragma once

// Who drove each car, and for how long.

#include <climits>

#include "core/race/incident.hpp"
#include "core/race/race.hpp"

namespace hairpin::competition {

/// A result lists this many of each racer's incidents. The replay has them all.
inline constexpr int most_incidents_listed = 100;

struct TalliedLap {
  std::int32_t time_ms = 0;
  bool by_ai = false;  ///< The AI had the wheel for some of it.

  static void fields(auto& self, auto& visit) { visit(self.time_ms, self.by_ai); }
};

/// What one seat did, from the green light until it was out of the race.
struct Tally {
  std::vector<TalliedLap> laps;
  int ticks_by_player = 0;
  int ticks_by_ai = 0;
  int out_at_tick = INT_MAX;
  bool lap_is_by_ai = false;  ///< The AI has driven some of the lap that is under way.
  std::vector<race::Incident> incidents = {};

  static void fields(auto& self, auto& visit) {
    visit(self.laps, self.incidents, self.ticks_by_player, self.ticks_by_ai, self.out_at_tick,
          self.lap_is_by_ai);
  }
};

/// Adds a race's next ticks to its tallies, which are by seat. `inputs` go tick by tick, and seat
/// by seat within a tick; `events` are those that they led to, in order.
void add_to_tallies(int first_tick, std::span<const race::Input> inputs,
                    std::span<const race::RaceEvent> events, std::vector<Tally>& tallies);

}  // namespace hairpin::competition
