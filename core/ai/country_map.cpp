#include "core/ai/country_map.hpp"

#include <algorithm>

namespace hairpin::ai {
namespace {

const track::Event& event_with_a_course(const track::Track& track, const track::Event& event) {
  const auto found = std::ranges::find_if(track.events, [&](const track::Event& other) {
    return other.mode == event.mode && !other.checkpoints.empty();
  });
  return event.checkpoints.empty() && found != track.events.end() ? *found : event;
}

}  // namespace

CountryMap map_with_trail(const track::Track& track, const track::Event& event,
                          const track::NavAgent& agent, float margin) {
  const track::Event& course = event_with_a_course(track, event);
  Vec2 low = course.start_line;
  Vec2 high = low;
  for (const track::Checkpoint& checkpoint : course.checkpoints) {
    low = glm::min(low, Vec2(checkpoint.position));
    high = glm::max(high, Vec2(checkpoint.position));
  }
  CountryMap map{{track, agent, low - margin, high + margin}, {}, agent.slides};
  if (!course.checkpoints.empty()) {
    map.trail.emplace(track, course, map.grid);
  }
  return map;
}

}  // namespace hairpin::ai
