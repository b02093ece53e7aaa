#include "core/competition/race_rating.hpp"

#include <climits>

namespace hairpin::competition {

std::optional<Rating> rate_contender(std::span<const Contender> contenders, std::size_t index,
                                     Rating before, bool by_score) {
  const auto place_of = [&](const Contender& each) {
    if (each.result.status != race::Status::finished) {
      return INT_MAX;
    }
    return by_score ? -std::max(each.result.score, 0) : each.result.position;
  };
  const Contender& own = contenders[index];
  const bool can_win =
      own.result.status == race::Status::finished && (!by_score || own.result.score > 0);
  std::vector<Placing> field{{before, place_of(own)}};
  for (const Contender& other : contenders) {
    const bool is_ally = &other == &own || (own.party && own.party == other.party);
    if (!is_ally && (can_win || place_of(other) < place_of(own))) {
      field.push_back({other.rating, place_of(other)});
    }
  }
  return field.size() > 1 ? std::optional(rate(field).front()) : std::nullopt;
}

std::vector<std::optional<Rating>> rate_race(std::span<const Contender> contenders, bool by_score) {
  std::vector<std::optional<Rating>> ratings(contenders.size());
  for (std::size_t i = 0; i < contenders.size(); ++i) {
    ratings[i] = rate_contender(contenders, i, contenders[i].rating, by_score);
  }
  return ratings;
}

}  // namespace hairpin::competition
