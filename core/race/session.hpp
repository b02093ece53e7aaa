#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hairpin::race {

enum class SessionKind : std::uint8_t { race, practice, qualifying };

inline constexpr std::array<std::string_view, 3> session_kind_names{"race", "practice",
                                                                    "qualifying"};

constexpr std::string_view name_of(SessionKind kind) {
  return session_kind_names.at(static_cast<std::size_t>(kind));
}

/// A time trial with no lap limit runs for this long, and shows no clock.
inline constexpr int longest_session_seconds = 2 * 3600;

/// What part a race plays in its weekend, and what ends it.
struct Session {
  SessionKind kind = SessionKind::race;
  int seconds = 0;  ///< From the green light. If this is set, it replaces the number of laps.

  /// The longest that laps which are under way at the end may take to finish. 0 is no limit.
  int overtime_seconds = 0;

  /// Against the clock, only this many metres of a lap are timed. 0 is all of it.
  int sprint_metres = 0;

  bool operator==(const Session&) const = default;

  static void describe(auto& self, auto& field) {
    field("kind", self.kind, session_kind_names);
    field("seconds", self.seconds, 0, longest_session_seconds);
    field("overtime_s", self.overtime_seconds, 0, longest_session_seconds);
    field("sprint_m", self.sprint_metres, 0, 100'000);
  }
};

}  // namespace hairpin::race
