#include "services/matchmaking/matching.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace hairpin::matchmaking {
namespace {

/// The parties that have no race yet: each one's rating, and its place in the queue.
using Ladder = std::set<std::pair<double, std::size_t>>;

struct Gathering {
  std::vector<std::size_t> places;
  int seats_left = 0;
  bool others_outside_window = false;
};

Gathering gather_around(std::size_t first, const std::vector<Waiting>& pool, const Ladder& ladder,
                        int grid, double window) {
  // Or a queue of parties that are all too large for the last seats would take quadratic time.
  constexpr int most_looked_at = 128;
  const double rating = pool[first].rating;
  Gathering gathering{{first}, grid - pool[first].size};
  auto below = std::make_reverse_iterator(ladder.find({rating, first}));
  auto above = std::next(below.base());
  for (int looked = 0; looked < most_looked_at && gathering.seats_left > 0 &&
                       (below != ladder.rend() || above != ladder.end());
       ++looked) {
    const bool upward = below == ladder.rend() ||
                        (above != ladder.end() && above->first - rating <= rating - below->first);
    const std::size_t place = upward ? (above++)->second : (below++)->second;
    if (pool[place].size > gathering.seats_left) {
      continue;
    }
    if (std::abs(pool[place].rating - rating) > window) {
      gathering.others_outside_window = true;
      break;
    }
    gathering.places.push_back(place);
    gathering.seats_left -= pool[place].size;
  }
  return gathering;
}

}  // namespace

std::vector<Lineup> form_races(std::vector<Waiting> pool, int grid, const MatchPolicy& policy) {
  std::ranges::stable_sort(pool, std::greater(), &Waiting::waited);
  Ladder ladder;
  for (std::size_t place = 0; place < pool.size(); ++place) {
    ladder.emplace(pool[place].rating, place);
  }
  std::vector<Lineup> races;
  for (std::size_t first = 0; first < pool.size(); ++first) {
    if (!ladder.contains({pool[first].rating, first})) {
      continue;
    }
    const std::chrono::duration<double> waited = pool[first].waited;
    Gathering gathering =
        gather_around(first, pool, ladder, grid, policy.window + policy.widening * waited.count());
    const auto longest_wait =
        gathering.others_outside_window ? std::max(policy.gather, policy.patience) : policy.gather;
    if (gathering.seats_left > 0 && waited < longest_wait) {
      continue;
    }
    std::ranges::sort(gathering.places);
    Lineup& lineup = races.emplace_back();
    for (const std::size_t place : gathering.places) {
      lineup.push_back(pool[place]);
      ladder.erase({pool[place].rating, place});
    }
  }
  return races;
}

}  // namespace hairpin::matchmaking
