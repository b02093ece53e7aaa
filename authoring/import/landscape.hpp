#pragma once

#include "core/track/track.hpp"

namespace hairpin::importer {

struct Landscape {
  track::Terrain terrain;
  track::GreyImage vegetation;
  std::vector<track::Lake> lakes;
};

/// Land that meets the road at its barriers, never shows through it, and rises into wooded hills.
/// A lake lies beside the road every few kilometres.
Landscape landscape_around(const track::Road& road);

}  // namespace hairpin::importer
