#pragma once

// Who is rated against whom in a race.

#include <optional>

#include "core/competition/rating.hpp"
#include "core/race/results.hpp"

namespace hairpin::competition {

/// A player who was given a seat in a rated race.
struct Contender {
  Rating rating;
  race::Result result;            ///< As classified.
  std::optional<int> party = {};  ///< The same for those who queued together.
};

/// The ratings after a race, in the same order. Each contender is rated against their own rivals,
/// and one who has none is not rated.
///
/// A party's members are not each other's rivals. Whoever did not finish has as rivals only those
/// who did, and lost to them all. An event that goes `by_score` ends for everyone at once, so there
/// a racer who scored nothing beats nobody either; equal scores are a tie.
std::vector<std::optional<Rating>> rate_race(std::span<const Contender> contenders, bool by_score);

/// The same for the contender at `index` alone, whose rating before the race is taken to be
/// `before`.
std::optional<Rating> rate_contender(std::span<const Contender> contenders, std::size_t index,
                                     Rating before, bool by_score);

}  // namespace hairpin::competition
