#pragma once

// What race control notes of how people drive. Incidents travel as events, so replays hold them.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/race/race_event.hpp"

namespace hairpin::race {

/// Stored in replays and results: add to the end, and never renumber.
enum class IncidentKind : std::uint8_t {
  contact,
  cut,
  spin,
  unsafe_rejoin,
  wrong_way,
  ignored_flag,
};

inline constexpr std::array<std::string_view, 6> incident_kind_names{
    "contact", "cut", "spin", "unsafe_rejoin", "wrong_way", "ignored_flag"};

/// How a contact came about. Stored in the same way.
enum class Cause : std::uint8_t {
  unclear,  ///< Nobody is blamed.
  rear_ending,
  dive,
  squeeze,
  brake_test,
  rejoin,
  wrong_way,
  lost_control,
};

inline constexpr std::array<std::string_view, 8> cause_names{"unclear",   "rear_ending", "dive",
                                                             "squeeze",   "brake_test",  "rejoin",
                                                             "wrong_way", "lost_control"};

/// What a heavy contact costs the racer who is blamed for it. No incident costs more.
inline constexpr int most_incident_points = 4;

struct Incident {
  std::int32_t tick = 0;  ///< When it happened. A contact is reported a little later.
  IncidentKind kind = IncidentKind::contact;
  Cause cause = Cause::unclear;  ///< Only a contact has one.
  std::int8_t racer = 0;         ///< Who did it, or either car of a contact that is unclear.
  std::int8_t other = -1;        ///< Who else was involved, or -1.
  std::uint8_t points = 0;       ///< What it costs `racer`.

  bool is_blamed() const { return kind != IncidentKind::contact || cause != Cause::unclear; }

  bool operator==(const Incident&) const = default;
  static void fields(auto& self, auto& visit) {
    visit(self.tick, self.kind, self.cause, self.racer, self.other, self.points);
  }
};

/// The value of the event that reports an incident at `tick`, at most four seconds after it.
std::int32_t event_value(const Incident& incident, int tick);

/// Empty unless the event is a well-formed incident among that many racers.
std::optional<Incident> incident_of(const RaceEvent& event, int racers);

/// The incidents among `events`, in the order that they happened.
std::vector<Incident> incidents_among(std::span<const RaceEvent> events, int racers);

/// Says what happened, as in "Ada ran into the back of Ben". `other` is empty if there is none.
std::string describe(IncidentKind kind, Cause cause, std::string_view name, std::string_view other);

}  // namespace hairpin::race
