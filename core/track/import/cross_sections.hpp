#pragma once

#include <vector>

#include "core/track/import/bridges.hpp"
#include "core/track/road.hpp"

namespace hairpin::track {

/// Gives each point of `path` its asphalt, kerbs and barriers, narrowed so that no stretch overlaps
/// another or folds over inside a corner; and a circuit its pit lane. Positions are taken relative
/// to `origin`. Throws Error, naming the line, where too little road would be left.
Road build_road(const Path& path, const std::vector<Crossing>& crossings, const glm::dvec3& origin,
                CentreLine& line);

}  // namespace hairpin::track
