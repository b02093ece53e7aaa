#include "core/competition/tally.hpp"

namespace hairpin::competition {
namespace {

void tally_event(const race::RaceEvent& event, int racers, Tally& tally) {
  if (event.kind == race::EventKind::lap && std::ssize(tally.laps) < race::max_laps_driven) {
    tally.laps.push_back({event.value, std::exchange(tally.lap_is_by_ai, false)});
  } else if (event.kind == race::EventKind::lap_start) {
    tally.lap_is_by_ai = false;
  } else if (event.kind == race::EventKind::finish || event.kind == race::EventKind::retirement) {
    tally.out_at_tick = event.tick;
  } else if (const auto incident = race::incident_of(event, racers);
             incident && tally.incidents.size() < most_incidents_listed) {
    tally.incidents.push_back(*incident);
  }
}

}  // namespace

void add_to_tallies(int first_tick, std::span<const race::Input> inputs,
                    std::span<const race::RaceEvent> events, std::vector<Tally>& tallies) {
  const auto tally_events_until = [&](std::int64_t tick) {
    for (; !events.empty() && events.front().tick <= tick; events = events.subspan(1)) {
      if (events.front().racer < tallies.size()) {
        tally_event(events.front(), static_cast<int>(tallies.size()),
                    tallies[events.front().racer]);
      }
    }
  };
  for (std::size_t i = 0; i < inputs.size() && !tallies.empty(); ++i) {
    const std::int64_t tick = first_tick + static_cast<std::int64_t>(i / tallies.size());
    tally_events_until(tick);
    if (Tally& tally = tallies[i % tallies.size()];
        tick >= race::countdown_ticks && tick < tally.out_at_tick) {
      ++(inputs[i].by_ai ? tally.ticks_by_ai : tally.ticks_by_player);
      tally.lap_is_by_ai |= inputs[i].by_ai;
    }
  }
  tally_events_until(INT_MAX);
}

}  // namespace hairpin::competition
