#pragma once

#include <climits>

#include "core/replay/segment.hpp"

namespace hairpin::race_instance {

/// What one seat did, from the green light until it was out of the race.
struct Tally {
  std::vector<int> lap_ms;
  int ticks_by_player = 0;
  int ticks_by_ai = 0;
  int out_at_tick = INT_MAX;

  static void fields(auto& self, auto& visit) {
    visit(self.lap_ms, self.ticks_by_player, self.ticks_by_ai, self.out_at_tick);
  }
};

/// Adds a race's next segment to its tallies, which are by seat.
inline void add_to_tallies(const replay::RawSegment& segment, std::vector<Tally>& tallies) {
  for (const rules::RaceEvent& event : segment.events) {
    if (event.kind == rules::EventKind::lap) {
      tallies[event.racer].lap_ms.push_back(event.value);
    } else if (event.kind == rules::EventKind::finish ||
               event.kind == rules::EventKind::retirement) {
      tallies[event.racer].out_at_tick = event.tick;
    }
  }
  for (std::size_t i = 0; i < segment.run.inputs.size(); ++i) {
    Tally& tally = tallies[i % tallies.size()];
    const int tick = segment.run.first_tick + static_cast<int>(i / tallies.size());
    if (tick >= rules::countdown_ticks && tick < tally.out_at_tick) {
      ++(segment.run.inputs[i].by_ai ? tally.ticks_by_ai : tally.ticks_by_player);
    }
  }
}

}  // namespace hairpin::race_instance
