#include "core/competition/league.hpp"

#include <algorithm>
#include <climits>
#include <numeric>

namespace hairpin::competition {
namespace {

using RoundScores = std::map<std::string, RoundScore>;

/// Whichever has the better lap. Only a result that finished has one, and `best` keeps a tie.
const LeagueResult* with_better_lap(const LeagueResult* best, const LeagueResult& other) {
  const bool has_lap = other.status == race::Status::finished && other.best_lap_ms > 0;
  return has_lap && (best == nullptr || other.best_lap_ms < best->best_lap_ms) ? &other : best;
}

void score_race(const LeagueSession& race, const PointsSystem& system, RoundScores& scores) {
  const LeagueResult* fastest = nullptr;
  int place = 0;
  for (const LeagueResult& result : race.results) {
    const bool finished = result.status == race::Status::finished;
    RoundScore& score = scores[result.driver];
    score.places.push_back(finished ? ++place : 0);
    if (finished && place <= std::ssize(system.by_place)) {
      score.points += system.by_place[place - 1];
    }
    fastest = with_better_lap(fastest, result);
  }
  if (fastest != nullptr) {
    ++scores[fastest->driver].fastest_laps;
    scores[fastest->driver].points += system.fastest_lap;
  }
}

RoundScores score_round(const RoundResults& round, const PointsSystem& system) {
  RoundScores scores;
  const LeagueResult* pole = nullptr;
  for (const LeagueSession& session : round) {
    if (session.kind == race::SessionKind::race) {
      score_race(session, system, scores);
    } else if (session.kind == race::SessionKind::qualifying) {
      for (const LeagueResult& result : session.results) {
        scores.try_emplace(result.driver);
        pole = with_better_lap(pole, result);
      }
    }
  }
  if (pole != nullptr) {
    scores[pole->driver].pole = true;
    scores[pole->driver].points += system.pole;
  }
  scores.erase("");
  return scores;
}

/// Of rounds with equal points, the earliest is dropped first.
void drop_worst_rounds(std::vector<RoundScore>& rounds, int count) {
  std::vector<std::size_t> worst(rounds.size());
  std::iota(worst.begin(), worst.end(), 0);
  std::ranges::stable_sort(worst, {}, [&](std::size_t round) { return rounds[round].points; });
  for (int i = 0; i < count && i + 1 < std::ssize(worst); ++i) {
    rounds[worst[i]].dropped = true;
  }
}

/// Compared in order, the greater of two such keys is ahead.
std::vector<int> count_back_key(const LeagueStanding& standing) {
  std::vector<int> key{standing.points};
  for (const RoundScore& round : standing.rounds) {
    for (const int place : round.places) {
      if (place > 0) {
        key.push_back(-place);
      }
    }
  }
  std::sort(key.begin() + 1, key.end(), std::greater());
  key.push_back(INT_MIN);  // Any further finish beats having no more.
  std::transform(standing.rounds.rbegin(), standing.rounds.rend(), std::back_inserter(key),
                 [](const RoundScore& round) { return round.points; });
  return key;
}

std::vector<LeagueStanding> rank_by_points(std::map<std::string, LeagueStanding> by_id) {
  std::multimap<std::vector<int>, LeagueStanding, std::greater<>> by_key;
  for (auto& entry : by_id) {
    LeagueStanding& standing = entry.second;
    standing.id = entry.first;
    for (const RoundScore& round : standing.rounds) {
      standing.points += round.dropped ? 0 : round.points;
    }
    std::vector<int> key = count_back_key(standing);
    by_key.emplace(std::move(key), std::move(standing));
  }
  std::vector<LeagueStanding> ranked;
  const std::vector<int>* key_ahead = nullptr;
  for (auto& [key, standing] : by_key) {
    const bool is_tied = key_ahead != nullptr && *key_ahead == key;
    standing.position = is_tied ? ranked.back().position : static_cast<int>(ranked.size()) + 1;
    ranked.push_back(std::move(standing));
    key_ahead = &key;
  }
  return ranked;
}

void rate_league_race(const LeagueSession& race, std::map<std::string, Rating>& ratings) {
  std::vector<Rating*> rated;
  std::vector<Placing> field;
  for (const LeagueResult& result : race.results) {
    if (!result.driver.empty() && result.status != race::Status::dns) {
      rated.push_back(&ratings[result.driver]);
      const bool finished = result.status == race::Status::finished;
      field.push_back({*rated.back(), finished ? static_cast<int>(field.size()) : INT_MAX});
    }
  }
  if (field.size() > 1) {
    const std::vector<Rating> after = rate(field);
    for (std::size_t i = 0; i < after.size(); ++i) {
      *rated[i] = after[i];
    }
  }
}

}  // namespace

int LeagueStanding::wins() const {
  int count = 0;
  for (const RoundScore& round : rounds) {
    count += static_cast<int>(std::ranges::count(round.places, 1));
  }
  return count;
}

std::vector<LeagueStanding> driver_standings(std::span<const RoundResults> rounds,
                                             const PointsSystem& system) {
  std::map<std::string, LeagueStanding> drivers;
  for (std::size_t round = 0; round < rounds.size(); ++round) {
    for (auto& [driver, score] : score_round(rounds[round], system)) {
      score.entered = true;
      drivers[driver].rounds.resize(rounds.size());
      drivers[driver].rounds[round] = std::move(score);
    }
  }
  for (auto& [driver, standing] : drivers) {
    drop_worst_rounds(standing.rounds, system.dropped_rounds);
  }
  return rank_by_points(std::move(drivers));
}

std::vector<LeagueStanding> team_standings(
    std::span<const LeagueStanding> drivers,
    const std::function<std::string(const std::string&)>& team_of) {
  std::map<std::string, LeagueStanding> teams;
  for (const LeagueStanding& driver : drivers) {
    std::vector<RoundScore>& rounds = teams[team_of(driver.id)].rounds;
    rounds.resize(driver.rounds.size());
    for (std::size_t i = 0; i < rounds.size(); ++i) {
      const RoundScore& own = driver.rounds[i];
      RoundScore& shared = rounds[i];
      shared.points += own.dropped ? 0 : own.points;
      shared.entered = shared.entered || own.entered;
      shared.pole = shared.pole || own.pole;
      shared.fastest_laps += own.fastest_laps;
      shared.places.insert(shared.places.end(), own.places.begin(), own.places.end());
    }
  }
  teams.erase("");
  return rank_by_points(std::move(teams));
}

std::vector<RoundResults> only_drivers(std::vector<RoundResults> rounds,
                                       const std::function<bool(const std::string&)>& is_wanted) {
  for (RoundResults& round : rounds) {
    for (LeagueSession& session : round) {
      std::erase_if(session.results, [&](const LeagueResult& result) {
        return result.driver.empty() || !is_wanted(result.driver);
      });
    }
  }
  return rounds;
}

std::map<std::string, Rating> league_ratings(std::span<const RoundResults> rounds) {
  std::map<std::string, Rating> ratings;
  for (const RoundResults& round : rounds) {
    for (const LeagueSession& session : round) {
      if (session.kind == race::SessionKind::race) {
        rate_league_race(session, ratings);
      }
    }
  }
  return ratings;
}

}  // namespace hairpin::competition
