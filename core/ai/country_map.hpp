#pragma once

#include <optional>

#include "core/ai/trail.hpp"

namespace hairpin::ai {

/// What a driver knows of one event in open country, in any car of its fleet. Read-only.
struct CountryMap {
  /// An event with no checkpoints borrows the trail of one that has some.
  CountryMap(const track::Track& track, const track::Event& event, sim::Fleet fleet);

  /// About the metres that it takes to drive from `place` to a pickup.
  float distance_to(int pickup, glm::ivec2 square) const {
    return pickup_costs[pickup][grid.index_of(square)];
  }

  track::NavGrid grid;
  std::optional<Trail> trail;
  std::vector<std::vector<float>> pickup_costs;  ///< Only for model cars.
};

}  // namespace hairpin::ai
