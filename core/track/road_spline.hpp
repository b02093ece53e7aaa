#pragma once

#include <optional>
#include <vector>

#include "core/maths/geometry.hpp"

namespace hairpin::track {

/// A point that a road's author wants it to pass through.
struct RoadKnot {
  Vec3 position{0};
  float width = 12;  ///< m of asphalt
  float bank = 0;    ///< Rise for each metre to the left.

  bool operator==(const RoadKnot&) const = default;
};

/// What the editor makes a road from. Nothing else reads it.
struct RoadSpline {
  std::vector<RoadKnot> knots;
  bool closed = true;
  bool has_pit_lane = true;
  std::optional<Vec2> pit_near = {};  ///< If unset, the pit lane is by the first knot.

  bool operator==(const RoadSpline&) const = default;
};

}  // namespace hairpin::track
