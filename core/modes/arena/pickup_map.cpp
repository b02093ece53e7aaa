#include "core/modes/arena/pickup_map.hpp"

#include <limits>

namespace hairpin::arena {
namespace {

/// Each square keeps a figure for each pickup, so a large arena gets larger squares.
track::NavGrid grid_for(const track::Track& track) {
  constexpr float most_squares = 20'000;
  const Vec2 span = track.terrain.far_corner() - track.terrain.corner;
  return {track,
          {.cell = std::max(std::sqrt(span.x * span.y / most_squares), 0.5F),
           .clearance = 0.5F,
           .steepest = 0.4F}};
}

/// Takes any cheaper way to each pickup that a neighbour offers. Returns the most that it saved.
float relax(const track::NavGrid& grid, glm::ivec2 square, std::size_t pickups,
            std::span<float> costs) {
  const std::span<float> own = costs.subspan(grid.index_of(square) * pickups, pickups);
  float saved = 0;
  for (const glm::ivec2 step : track::NavGrid::steps) {
    if (grid.holds(square + step)) {
      const float toll = grid.cost(square + step, square);
      const std::span<const float> theirs =
          costs.subspan(grid.index_of(square + step) * pickups, pickups);
      for (std::size_t i = 0; i < pickups; ++i) {
        if (const float cost = theirs[i] + toll; cost < own[i]) {
          saved = std::max(saved, own[i] - cost);
          own[i] = cost;
        }
      }
    }
  }
  return saved;
}

/// Found by sweeps to and fro, which serve all the pickups at once, and so beat a search for each.
std::vector<float> costs_to_each(const track::NavGrid& grid,
                                 std::span<const track::Pickup> pickups) {
  const int squares = grid.size().x * grid.size().y;
  std::vector<float> costs(squares * pickups.size(), std::numeric_limits<float>::max());
  for (std::size_t i = 0; i < pickups.size(); ++i) {
    costs[grid.index_of(grid.square_at(pickups[i].position)) * pickups.size() + i] = 0;
  }
  std::vector<bool> stale(squares, true);
  for (bool backward = false; std::ranges::find(stale, true) != stale.end(); backward = !backward) {
    for (int turn = 0; turn < squares; ++turn) {
      const int index = backward ? squares - 1 - turn : turn;
      const glm::ivec2 square(index % grid.size().x, index / grid.size().x);
      if (stale[index] && relax(grid, square, pickups.size(), costs) > 0.01F) {
        for (const glm::ivec2 step : track::NavGrid::steps) {
          stale[grid.index_of(glm::clamp(square + step, glm::ivec2(0), grid.size() - 1))] = true;
        }
      }
      stale[index] = false;
    }
  }
  return costs;
}

}  // namespace

PickupMap::PickupMap(const track::Track& track)
    : CountryMap{grid_for(track)},
      pickups(static_cast<int>(track.objects.pickups.size())),
      costs(costs_to_each(grid, track.objects.pickups)) {}

}  // namespace hairpin::arena
