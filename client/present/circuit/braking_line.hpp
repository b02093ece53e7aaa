#pragma once

#include "client/scenery/mesh_data.hpp"
#include "core/ai/route.hpp"

namespace hairpin::present {

/// Marks along the racing line ahead of a car that is `distance` along the road: green arrows where
/// `speed` is not too much, and red bars across it where it is.
scenery::MeshData braking_marks(const track::Road& road, const ai::Route& route, float distance,
                                float speed);

}  // namespace hairpin::present
