#include "core/ai/country_map.hpp"

#include "core/track/pathfinder.hpp"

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

}  // namespace

CountryMap::CountryMap(const track::Track& track, const track::Event& event, sim::Fleet fleet)
    : grid(grid_for(track, event_with_a_course(track, event), fleet)) {
  if (fleet == sim::Fleet::radio) {
    track::Pathfinder finder;
    for (const track::Pickup& pickup : track.furniture.pickups) {
      const std::span<const float> costs = finder.costs_from(grid, pickup.position);
      pickup_costs.emplace_back(costs.begin(), costs.end());
    }
  } else if (const track::Event& course = event_with_a_course(track, event);
             !course.checkpoints.empty()) {
    trail.emplace(track, course, grid);
  }
}

}  // namespace hairpin::ai
