#pragma once

// A league's standings, worked out from the results of its rounds.

#include <functional>
#include <map>
#include <span>

#include "core/competition/rating.hpp"
#include "core/race/results.hpp"
#include "core/race/session.hpp"

namespace hairpin::competition {

struct PointsSystem {
  std::vector<int> by_place;  ///< For those who finish a race, the winner first.
  int pole = 0;               ///< For the best lap of a round's qualifying.
  int fastest_lap = 0;        ///< For the best lap among those who finish a race.
  int dropped_rounds = 0;     ///< How many of a driver's worst rounds do not count.
};

struct LeagueResult {
  std::string driver;  ///< Empty for one who keeps their place but scores nothing, as the AI does.
  race::Status status = race::Status::finished;
  int best_lap_ms = 0;  ///< 0 if none was set.
};

struct LeagueSession {
  race::SessionKind kind = race::SessionKind::race;
  std::vector<LeagueResult> results;  ///< The winner first.
};

/// The sessions of one weekend, in order.
using RoundResults = std::vector<LeagueSession>;

struct RoundScore {
  int points = 0;
  bool entered = false;
  bool dropped = false;
  bool pole = false;
  int fastest_laps = 0;
  std::vector<int> places;  ///< In each race that they were in. 0 if they did not finish it.

  bool operator==(const RoundScore&) const = default;
};

struct LeagueStanding {
  std::string id;    ///< The driver, or the team.
  int position = 0;  ///< From 1. Those whom no count-back can part have the same.
  int points = 0;    ///< Without the dropped rounds.
  std::vector<RoundScore> rounds;

  int wins() const;
  bool operator==(const LeagueStanding&) const = default;
};

/// Everybody who was in a qualifying or a race, the leader first. A round that a driver missed
/// scores nothing, and can be dropped. One round always counts.
///
/// Equal points go to count-back: the most wins, then the most second places and so on, in dropped
/// rounds too, and then the most points in the latest round in which they differ.
std::vector<LeagueStanding> driver_standings(std::span<const RoundResults> rounds,
                                             const PointsSystem& system);

/// A team has the points that count for its drivers, and all their places for count-back. `team_of`
/// gives an empty string for a driver with no team.
std::vector<LeagueStanding> team_standings(
    std::span<const LeagueStanding> drivers,
    const std::function<std::string(const std::string&)>& team_of);

/// The rounds as if only some drivers had been in them, which gives the places within a class.
std::vector<RoundResults> only_drivers(std::vector<RoundResults> rounds,
                                       const std::function<bool(const std::string&)>& is_wanted);

/// Each driver's rating after all the races, from a newcomer's. A race rates those who started it,
/// and all who did not finish it share its last place.
std::map<std::string, Rating> league_ratings(std::span<const RoundResults> rounds);

}  // namespace hairpin::competition
