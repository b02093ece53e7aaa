#pragma once

// What a headset is shown. Places are in the camera's axes, and at true scale.

#include <array>
#include <optional>
#include <vector>

#include "client/render/camera.hpp"

namespace hairpin::render {

/// The menus and the HUD are on a panel straight ahead, as wide as the window's shape makes it.
inline constexpr float panel_distance = 1.3F;  ///< m
inline constexpr float panel_height = 0.86F;   ///< m

struct Eye {
  Pose pose;
  // The tangents of the angles to the edges of its picture: rightward, and upward.
  Vec2 low{-1};
  Vec2 high{1};
};

struct Stereo {
  std::vector<Eye> eyes;                         ///< The left first.
  glm::ivec2 size{1};                            ///< Of each eye's picture, in pixels.
  float vignette = 0;                            ///< 0 to 1
  std::optional<std::array<Vec3, 2>> beam = {};  ///< The pointer's two ends.
};

/// Turns a camera into the seat of a headset's wearer, with the panel's field of view. With
/// `level`, it neither pitches nor rolls.
CameraView seated(CameraView camera, bool level);

}  // namespace hairpin::render
