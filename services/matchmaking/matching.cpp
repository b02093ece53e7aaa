#include "services/matchmaking/matching.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace hairpin::matchmaking {
namespace {

/// The parties that have no race yet: each one's rating, and its place in the queue.
using PartiesByRating = std::set<std::pair<double, std::size_t>>;

struct Candidates {
  std::vector<std::size_t> places;
  int seats_left = 0;
  bool others_outside_window = false;
};

Candidates gather_around(std::size_t first, const std::vector<WaitingParty>& pool,
                         const PartiesByRating& by_rating, int grid, double window) {
  // Without a limit, a queue of parties that are all too large for the last seats would take
  // quadratic time.
  constexpr int most_looked_at = 128;
  const double rating = pool[first].rating;
  Candidates candidates{{first}, grid - pool[first].size};
  auto below = std::make_reverse_iterator(by_rating.find({rating, first}));
  auto above = std::next(below.base());
  for (int looked = 0; looked < most_looked_at && candidates.seats_left > 0 &&
                       (below != by_rating.rend() || above != by_rating.end());
       ++looked) {
    const bool upward =
        below == by_rating.rend() ||
        (above != by_rating.end() && above->first - rating <= rating - below->first);
    const std::size_t place = upward ? (above++)->second : (below++)->second;
    if (pool[place].size > candidates.seats_left) {
      continue;
    }
    if (std::abs(pool[place].rating - rating) > window) {
      candidates.others_outside_window = true;
      break;
    }
    candidates.places.push_back(place);
    candidates.seats_left -= pool[place].size;
  }
  return candidates;
}

}  // namespace

std::vector<Lineup> form_races(std::vector<WaitingParty> pool, int grid,
                               const MatchPolicy& policy) {
  std::ranges::stable_sort(pool, std::greater(), &WaitingParty::waited);
  PartiesByRating by_rating;
  for (std::size_t place = 0; place < pool.size(); ++place) {
    by_rating.emplace(pool[place].rating, place);
  }
  std::vector<Lineup> races;
  for (std::size_t first = 0; first < pool.size(); ++first) {
    if (!by_rating.contains({pool[first].rating, first})) {
      continue;
    }
    const std::chrono::duration<double> waited = pool[first].waited;
    Candidates candidates = gather_around(first, pool, by_rating, grid,
                                          policy.window + policy.widening * waited.count());
    const auto longest_wait =
        candidates.others_outside_window ? std::max(policy.gather, policy.patience) : policy.gather;
    if (candidates.seats_left > 0 && waited < longest_wait) {
      continue;
    }
    std::ranges::sort(candidates.places);
    Lineup& lineup = races.emplace_back();
    for (const std::size_t place : candidates.places) {
      lineup.push_back(pool[place]);
      by_rating.erase({pool[place].rating, place});
    }
  }
  return races;
}

}  // namespace hairpin::matchmaking
