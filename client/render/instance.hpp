#pragma once

#include <glm/vec4.hpp>

#include "core/maths/geometry.hpp"

namespace hairpin::render {

/// One copy of a mesh. content/shaders/model.vert says what `state` means.
struct Instance {
  glm::vec4 place{0, 0, 0, 1};  ///< The position, and the scale in w.
  glm::vec4 turn{0, 0, 0, 1};   ///< A quaternion, with its real part last.
  glm::vec4 tint{
      1};  ///< The colour, and in alpha the fade that content/shaders/fragment.glsl describes.
  glm::vec4 state{0};

  static Instance at(const Pose& pose, float scale = 1) {
    const Quat& turn = pose.rotation;
    return {{pose.position, scale}, {turn.x, turn.y, turn.z, turn.w}};
  }
};

}  // namespace hairpin::render
