#pragma once

#include <optional>

#include "core/ai/trail.hpp"

namespace hairpin::ai {

/// What a driver knows of one event in open country, in any car of its fleet. Read-only.
struct CountryMap {
  /// An event with no checkpoints borrows the trail of one that has some.
  CountryMap(const track::Track& track, const track::Event& event, sim::Fleet fleet);

  /// About the metres that it takes to drive from a square to a pickup.
  float distance_to(int pickup, glm::ivec2 square) const {
    return pickup_costs[static_cast<std::size_t>(grid.index_of(square)) * pickups + pickup];
  }

  track::NavGrid grid;
  std::optional<Trail> trail;
  int pickups = 0;                  ///< Only for model cars.
  std::vector<float> pickup_costs;  ///< Square by square.
};

}  // namespace hairpin::ai
