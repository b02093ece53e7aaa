#pragma once

#include "core/track/road.hpp"
#include "core/track/terrain.hpp"

namespace hairpin::track {

struct Landscape {
  Terrain terrain;
  GreyImage vegetation;
};

/// Land that meets the road at its barriers, never shows through it, and rises into wooded hills.
Landscape landscape_around(const Road& road);

}  // namespace hairpin::track
