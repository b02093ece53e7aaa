#include "core/competition/race_rating.hpp"

#include <climits>

namespace hairpin::competition {

std::vector<std::optional<Rating>> rate_race(std::span<const Contender> contenders, bool by_score) {
  const auto place_of = [&](const Contender& each) {
    if (each.result.status != race::Status::finished) {
      return INT_MAX;
    }
    return by_score ? -std::max(each.result.score, 0) : each.result.position;
  };
  std::vector<std::optional<Rating>> ratings;
  for (const Contender& own : contenders) {
    const bool can_win =
        own.result.status == race::Status::finished && (!by_score || own.result.score > 0);
    std::vector<Placing> field{{own.rating, place_of(own)}};
    for (const Contender& other : contenders) {
      const bool is_ally = &other == &own || (own.party && own.party == other.party);
      if (!is_ally && (can_win || place_of(other) < place_of(own))) {
        field.push_back({other.rating, place_of(other)});
      }
    }
    ratings.push_back(field.size() > 1 ? std::optional(rate(field).front()) : std::nullopt);
  }
  return ratings;
}

}  // namespace hairpin::competition
