#pragma once

#include "client/render/camera.hpp"
#include "client/scenery/mesh_data.hpp"

namespace hairpin::render {

struct RearView {
  CameraView camera;
  glm::vec4 tile;  ///< Its top left corner and its size, as shares of the screen.
};

/// What is drawn for the driver's sake, and is no part of the world.
struct DrivingAids {
  std::optional<RearView> mirror;
  scenery::MeshData braking_line;
};

}  // namespace hairpin::render
