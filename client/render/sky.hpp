#pragma once

#include "client/render/gpu.hpp"
#include "client/scenery/daylight.hpp"

namespace hairpin::render {

/// The mesh that sky.vert draws.
scenery::MeshData sky_dome();

/// Gives the daylight to content/shaders/frame.glsl.
void set_daylight(Gpu& gpu, const scenery::Daylight& daylight);

}  // namespace hairpin::render
