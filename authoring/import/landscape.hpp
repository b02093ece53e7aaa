#pragma once

#include "core/track/track.hpp"

namespace hairpin::track {

struct Landscape {
  Terrain terrain;
  GreyImage vegetation;
  std::vector<Lake> lakes;
};

/// Land that meets the road at its barriers, never shows through it, and rises into wooded hills.
/// A lake lies beside the road every few kilometres.
Landscape landscape_around(const Road& road);

}  // namespace hairpin::track
