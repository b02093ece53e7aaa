#include "core/ai/country_map.hpp"

#include <limits>

namespace hairpin::ai {
namespace {

const track::Event& event_with_a_course(const track::Track& track, const track::Event& event) {
  const auto found = std::ranges::find_if(track.events, [&](const track::Event& other) {
    return other.mode == event.mode && !other.checkpoints.empty();
  });
  return event.checkpoints.empty() && found != track.events.end() ? *found : event;
}

track::NavGrid grid_for(const track::Track& track, const track::Event& event, sim::Fleet fleet) {
  if (fleet == sim::Fleet::radio) {
    // Each pickup keeps a figure for each square.
    constexpr float most_squares = 20'000;
    const Vec2 span = track.terrain.far_corner() - track.terrain.corner;
    return {track,
            {.cell = std::max(std::sqrt(span.x * span.y / most_squares), 0.5F),
             .clearance = 0.5F,
             .steepest = 0.4F}};
  }
  const bool slides = fleet == sim::Fleet::boards;
  const float margin = slides ? 70 : 250;  // m
  Vec2 low = event.start_line;
  Vec2 high = low;
  for (const track::Checkpoint& checkpoint : event.checkpoints) {
    low = glm::min(low, Vec2(checkpoint.position));
    high = glm::max(high, Vec2(checkpoint.position));
  }
  return {track,
          slides ? track::Traveller{.cell = 3, .slides = true}
                 : track::Traveller{.clearance = 3.8F, .steepest = 0.4F},
          low - margin, high + margin};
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

/// By sweeps to and fro, which serve all the pickups at once, and so beat a search for each.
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

CountryMap::CountryMap(const track::Track& track, const track::Event& event, sim::Fleet fleet)
    : grid(grid_for(track, event_with_a_course(track, event), fleet)) {
  if (fleet == sim::Fleet::radio) {
    pickups = static_cast<int>(track.furniture.pickups.size());
    pickup_costs = costs_to_each(grid, track.furniture.pickups);
  } else if (const track::Event& course = event_with_a_course(track, event);
             !course.checkpoints.empty() && fleet != sim::Fleet::fighters) {
    trail.emplace(track, course, grid);
  }
}

}  // namespace hairpin::ai
