#pragma once

#include <random>

#include "client/editor/blank_tracks.hpp"
#include "client/editor/draft.hpp"

namespace hairpin::test {

/// A loop of six points about the origin.
track::RoadSpline hexagon(float radius);

/// Land that is quick to edit and to save.
track::Track small_land(bool (*suits)(const race::Mode&) = editor::is_cross_country);

/// One step of any kind, which may be refused. True if it was taken.
bool edit_at_random(editor::Draft& draft, std::mt19937& random);

}  // namespace hairpin::test
