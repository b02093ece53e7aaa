#pragma once

#include "core/maths/geometry.hpp"

namespace hairpin::render {

/// Where a camera is, and what it looks at.
struct CameraView {
  Vec3 position{0};
  Vec3 target = x_axis;
  float field_of_view = 1;  ///< rad, top to bottom
  Vec3 up = z_axis;
  bool in_cockpit = false;  ///< The camera is inside the vehicle that it follows.
  float zoom = 1;     ///< How many times further off than usual its subjects keep their detail.
  float near = 0.4F;  ///< m, within which nothing is drawn
};

/// The camera's position and axes.
Pose pose_of(const CameraView& camera);

}  // namespace hairpin::render
