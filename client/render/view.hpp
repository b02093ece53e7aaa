#pragma once

#include "client/render/stereo.hpp"

namespace hairpin::render {

struct Scene;

enum class ViewKind {
  full,    ///< With every effect that the graphics settings have.
  plain,   ///< With no shadows, lamps or particles: for an editor's panes.
  mirror,  ///< Plain, coarser, and flipped from left to right.
};

/// One picture of a scene, and where on the screen it goes.
struct View {
  CameraView camera;
  glm::vec4 viewport{0, 0, 1, 1};  ///< The top left corner and the size, as shares of the screen.
  ViewKind kind = ViewKind::full;
  /// Where the camera was when the shutter opened, for motion blur. Empty for no blur.
  std::optional<CameraView> at_shutter_opening = {};
  /// Above 0, a plain view is orthographic, and shows this many metres above its middle.
  float half_height = 0;
  /// If set, the view is drawn once for each eye of a headset that is at the camera, with the
  /// interface on a panel. The screen then shows the eyes side by side, and nothing else.
  const Stereo* stereo = nullptr;
  /// If set, the view shows this in place of the frame's scene.
  const Scene* scene = nullptr;
};

}  // namespace hairpin::render
