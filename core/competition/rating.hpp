#pragma once

// OpenSkill ratings, by Weng and Lin's Plackett-Luce model.

#include <span>
#include <vector>

namespace hairpin::competition {

struct Rating {
  double mu = 25;           ///< The likeliest skill.
  double sigma = 25.0 / 3;  ///< How unsure that is.

  /// A skill that the player almost surely has.
  double shown() const { return mu - 3 * sigma; }
};

struct Placing {
  Rating rating;
  int place = 0;  ///< Lower is better, and equal is a tie.
};

/// The ratings after one race, in the same order. `tau` is how far skill may drift between races.
std::vector<Rating> rate(std::span<const Placing> placings, double tau = 25.0 / 300);

}  // namespace hairpin::competition
