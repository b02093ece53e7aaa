#pragma once

#include <span>

#include "core/ai/guide.hpp"

namespace hairpin::ai {

/// Where a car was at one moment of a lap, and how fast.
struct Trace {
  Vec3 position{0};
  float speed = 0;  ///< m/s
};

/// `lines`, with somebody's lap in place of the racing line, and their speeds as the most in every
/// lane. `lap` is evenly spaced in time. Where they were slow only for having just left the grid,
/// the driver is not held back. Throws Error if the lap does not go round this road.
Guide learn_guide(const track::Road& road, const car::Settings& car, Lines lines, float grip,
                  std::span<const Trace> lap);

}  // namespace hairpin::ai
