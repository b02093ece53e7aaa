#pragma once

#include <cstdint>

namespace hairpin::race {

/// Stored in replays: never renumber. A comment gives the meaning of the event's value.
enum class EventKind : std::uint8_t {  // NOLINT(readability-enum-initial-value): it has a gap.
  gate,                                ///< ms into the lap
  lap,                                 ///< The lap's ms.
  finish,                              ///< The race's ms.
  reset,
  off_course,
  contact,  ///< cm/s
  penalty,  ///< The Offence.
  penalty_served,
  pit_stop,
  retirement,
  wreck,        ///< 1 if it drowned.
  gate_missed,  ///< The ms that it costs.

  // The numbers between are the modes' own.
  lap_start = 64,  ///< The race's ms. Sent only for a lap that does not follow on from another.
  incident,        ///< See `incident_of`.
  warning,         ///< The Offence.
  ghosted,
};

/// A kind of event that a mode defines for itself. Different modes may use the same numbers.
constexpr EventKind mode_event(int number) {
  return static_cast<EventKind>(static_cast<int>(EventKind::gate_missed) + 1 + number);
}

/// Whether one of the shared kinds is news only to its own racer.
constexpr bool is_private(EventKind kind) {
  using enum EventKind;
  return kind == gate || kind == contact || kind == off_course || kind == gate_missed ||
         kind == lap_start || kind == warning;
}

struct RaceEvent {
  std::int32_t tick = 0;
  EventKind kind = EventKind::gate;
  std::uint8_t racer = 0;
  std::int32_t value = 0;

  bool operator==(const RaceEvent&) const = default;
  static void fields(auto& self, auto& visit) {
    visit(self.tick, self.kind, self.racer, self.value);
  }
};

}  // namespace hairpin::race
