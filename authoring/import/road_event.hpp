#pragma once

#include "core/track/event.hpp"
#include "core/track/road.hpp"

namespace hairpin::track {

/// The slots behind a start line: two staggered columns, or one where the road is narrow or bends
/// sharply.
std::vector<GridSlot> grid_behind(const Road& road, float start);

/// A race over the whole road, with gates evenly along it.
Event race_along(const Road& road);

}  // namespace hairpin::track
