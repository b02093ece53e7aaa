#include "core/competition/rating.hpp"

#include <algorithm>
#include <cmath>

namespace hairpin::competition {

std::vector<Rating> rate(std::span<const Placing> placings, double tau) {
  constexpr double beta = 25.0 / 6;  // How much one race's performance varies.
  constexpr double kappa = 0.0001;   // The least share of its variance that a rating keeps.
  const auto variance_of = [&](const Placing& each) {
    return each.rating.sigma * each.rating.sigma + tau * tau;
  };
  double spread = 0;
  for (const Placing& each : placings) {
    spread += variance_of(each) + beta * beta;
  }
  spread = std::sqrt(spread);
  const auto strength_of = [&](const Placing& each) { return std::exp(each.rating.mu / spread); };

  std::vector<Rating> ratings;
  for (const Placing& own : placings) {
    double surprise = 0;
    double information = 0;
    // Each place down to one's own was a contest among all who had not yet been placed.
    for (const Placing& winner : placings) {
      if (winner.place > own.place) {
        continue;
      }
      double field = 0;
      for (const Placing& other : placings) {
        field += other.place >= winner.place ? strength_of(other) : 0;
      }
      const double chance = strength_of(own) / field;
      const auto tied =
          static_cast<double>(std::ranges::count(placings, winner.place, &Placing::place));
      surprise += ((&winner == &own ? 1 : 0) - chance) / tied;
      information += chance * (1 - chance) / tied;
    }
    const double variance = variance_of(own);
    const double learnt = std::pow(std::sqrt(variance) / spread, 3) * information;
    ratings.push_back({own.rating.mu + variance / spread * surprise,
                       std::sqrt(variance * std::max(1 - learnt, kappa))});
  }
  return ratings;
}

}  // namespace hairpin::competition
