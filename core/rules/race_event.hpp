#pragma once

#include <cstdint>

namespace hairpin::rules {

/// Stored in replays: add to the end, and never renumber. Each says what its value is.
enum class EventKind : std::uint8_t {
  gate,    ///< ms into the lap
  lap,     ///< ms
  finish,  ///< ms
  reset,
  off_course,
  contact,  ///< cm/s
  penalty,  ///< The Offence.
  penalty_served,
  pit_stop,
  retirement,
  wreck,        ///< 1 if it drowned.
  gate_missed,  ///< ms that it costs
  coin,         ///< Points.
  power,        ///< The Power.
  trick,        ///< Points, times `trick_turns_kept`, plus half turns.
  fall,
  hit,        ///< Of the one who struck: the harm, times `limbs_kept`, plus the Limb.
  parry,      ///< Of the one who parried: the other blade's cm/s.
  round_won,  ///< Its number.
};

inline constexpr int limbs_kept = 8;
inline constexpr int trick_turns_kept = 32;

/// Whether an event is news to others than its own racer.
constexpr bool is_public(EventKind kind) {
  using enum EventKind;
  return kind != gate && kind != contact && kind != off_course && kind != gate_missed &&
         kind != coin && kind != trick && kind != fall;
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

}  // namespace hairpin::rules
