#pragma once

#include <optional>

#include "core/ai/trail.hpp"

namespace hairpin::ai {

/// What a driver knows of one event in open country. Read-only, so races can share it.
struct CountryMap {
  track::NavGrid grid;
  std::optional<Trail> trail = {};  ///< Empty if there is no course to follow.
  bool slides = false;              ///< Its racers only go downhill, and pass through each other.
};

/// A map of the land within `margin` metres of an event's course, with a trail along it. An event
/// with no checkpoints borrows the course of one that has some.
CountryMap map_with_trail(const track::Track& track, const track::Event& event,
                          const track::NavAgent& agent, float margin);

}  // namespace hairpin::ai
