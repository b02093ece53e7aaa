#pragma once

#include <vector>

#include "authoring/import/bridges.hpp"
#include "authoring/import/pit_placement.hpp"

namespace hairpin::importer {

/// Throws Error, naming the line, where it is too steep to race on.
void check_gradients(const Path& path, const CentreLine& line);

/// Gives each point of `path` its asphalt, kerbs and barriers, narrowed so that no stretch overlaps
/// another or folds over inside a corner; and a circuit its pit lane. Positions are taken relative
/// to `origin`. Throws Error, naming the line, where too little road would be left.
track::Road build_road(const Path& path, const std::vector<Crossing>& crossings,
                       const glm::dvec3& origin, CentreLine& line, const PitWish& pit = {});

}  // namespace hairpin::importer
