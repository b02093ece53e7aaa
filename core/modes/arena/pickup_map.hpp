#pragma once

#include <vector>

#include "core/ai/country_map.hpp"

namespace hairpin::arena {

/// A map of an arena that knows the way from every square to every pickup.
struct PickupMap : ai::CountryMap {
  explicit PickupMap(const track::Track& track);

  /// About the metres that it takes to drive from a square to a pickup.
  float distance_to(int pickup, glm::ivec2 square) const {
    return costs[static_cast<std::size_t>(grid.index_of(square)) * pickups + pickup];
  }

  int pickups;
  std::vector<float> costs;  ///< Square by square, and pickup by pickup within a square.
};

}  // namespace hairpin::arena
