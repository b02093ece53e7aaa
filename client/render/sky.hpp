#pragma once

#include "client/render/gpu.hpp"
#include "client/scenery/daylight.hpp"

namespace hairpin::render {

/// For sky.vert.
scenery::MeshData sky_dome();

/// Gives it to content/shaders/frame.glsl.
void set_daylight(Gpu& gpu, const scenery::Daylight& daylight);

}  // namespace hairpin::render
