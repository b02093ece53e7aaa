#pragma once

#include "client/render/camera.hpp"
#include "client/scenery/mesh_data.hpp"

namespace hairpin::render {

struct RearView {
  CameraView camera;
  glm::vec4 tile;  ///< Its top left corner and its size, as shares of the screen.
};

/// One of several views that share the screen.
struct Pane {
  CameraView camera;
  glm::vec4 tile{0, 0, 1, 1};  ///< As a RearView has it.
  float half_height = 0;       ///< m that it shows above its middle, with no perspective; or 0.
};

/// What is drawn for the driver's sake, and is no part of the world.
struct DrivingAids {
  std::optional<RearView> mirror;
  scenery::MeshData braking_line;
  /// With any, they are drawn plainly in place of the camera's view.
  std::vector<Pane> panes = {};
};

}  // namespace hairpin::render
