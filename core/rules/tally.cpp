#include "core/rules/tally.hpp"

namespace hairpin::rules {
namespace {

void tally_event(const RaceEvent& event, Tally& tally) {
  if (event.kind == EventKind::lap) {
    tally.laps.push_back({event.value, std::exchange(tally.lap_is_by_ai, false)});
  } else if (event.kind == EventKind::finish || event.kind == EventKind::retirement) {
    tally.out_at_tick = event.tick;
  }
}

}  // namespace

void add_to_tallies(int first_tick, std::span<const Input> inputs,
                    std::span<const RaceEvent> events, std::vector<Tally>& tallies) {
  const auto tally_events_until = [&](std::int64_t tick) {
    for (; !events.empty() && events.front().tick <= tick; events = events.subspan(1)) {
      if (events.front().racer < tallies.size()) {
        tally_event(events.front(), tallies[events.front().racer]);
      }
    }
  };
  for (std::size_t i = 0; i < inputs.size() && !tallies.empty(); ++i) {
    const std::int64_t tick = first_tick + static_cast<std::int64_t>(i / tallies.size());
    tally_events_until(tick);
    if (Tally& tally = tallies[i % tallies.size()];
        tick >= countdown_ticks && tick < tally.out_at_tick) {
      ++(inputs[i].by_ai ? tally.ticks_by_ai : tally.ticks_by_player);
      tally.lap_is_by_ai |= inputs[i].by_ai;
    }
  }
  tally_events_until(INT_MAX);
}

}  // namespace hairpin::rules
