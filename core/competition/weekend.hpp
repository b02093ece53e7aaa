#pragma once

// A weekend is a list of sessions, with a rule for each one's grid.

#include <span>
#include <vector>

#include "core/race/results.hpp"
#include "core/race/session.hpp"

namespace hairpin::competition {

inline constexpr int max_sessions = 8;

// Online, a weekend numbers its players from 1, and the AI's drivers and vacant seats from these.
inline constexpr race::EntrantId first_rival_id = 1'000'000;
inline constexpr race::EntrantId first_vacant_id = 2'000'000;

enum class GridRule : std::uint8_t {
  qualifying,  ///< As in the latest qualifying.
  previous,    ///< As in the session before.
  reverse,     ///< The same, with those who finished in reverse order.
  standings,   ///< By the points from all earlier races.
  random,
  manual,
};

inline constexpr std::array<std::string_view, 6> grid_rule_names{
    "qualifying", "previous", "reverse", "standings", "random", "manual"};

struct SessionPlan {
  race::SessionKind kind = race::SessionKind::race;
  int laps = 0;     ///< With no laps and no seconds, a race has its room's number of laps.
  int seconds = 0;  ///< At most one of the two is set.
  GridRule grid = GridRule::random;

  bool operator==(const SessionPlan&) const = default;
};

/// Reads the `minutes` of an object, as seconds. Throws Error if it has `laps` too.
int read_minutes(const JsonView& json);

/// Reads a list of {`kind`, `laps` or `minutes`, `grid`}, and fills in what is left out. Throws
/// Error, naming the key, for a list that cannot be run.
std::vector<SessionPlan> read_sessions(const JsonView& json);
Json sessions_to_json(std::span<const SessionPlan> sessions);

struct SessionResult {
  race::SessionKind kind = race::SessionKind::race;
  std::vector<race::Result> results;  ///< The winner first. Each must have its `entrant`.
};

struct EntrantPoints {
  race::EntrantId entrant = 0;
  int points = 0;

  bool operator==(const EntrantPoints&) const = default;
};

/// What a result in a race earns: from 25 for a win down to 1 for tenth, if the racer finished.
int points_for(const race::Result& result);

/// Everybody who was in one of the races, the leader first. Of two with equal points, the one who
/// did better in the latest race that either was in is ahead.
std::vector<EntrantPoints> standings_after(std::span<const SessionResult> sessions);

/// Puts `entrants` in order by `rule`. `earlier` are the sessions so far, the latest last. `manual`
/// keeps the order that they are given in. Those of whom the rule says nothing, such as somebody
/// who set no time in qualifying, start at the back in an order that is drawn from `seed`.
race::Grid grid_for(GridRule rule, race::Grid entrants, std::span<const SessionResult> earlier,
                    std::uint32_t seed);

}  // namespace hairpin::competition
