#pragma once

#include "client/render/camera.hpp"
#include "client/render/gpu.hpp"

namespace hairpin::render {

inline constexpr float near_clip = 0.4F;  ///< m. content/shaders/frame.glsl agrees.
inline constexpr float far_clip = 9000;   ///< m

/// A camera, as the passes need it.
struct View {
  View(const CameraView& camera, float aspect);

  /// As it is seen in water at `level`, without what is under that.
  View mirrored_in(float level) const;

  glm::mat4 view_projection() const { return projection * view; }
  void apply(Gpu& gpu) const;

  Vec3 eye;
  Vec3 forward;
  Vec2 spread;  ///< The tangents of half its width and height.
  glm::mat4 view;
  glm::mat4 projection;
};

/// What a visual is asked to draw.
struct Pass {
  Gpu& gpu;
  scenery::Frustum frustum;
  Vec3 eye;      ///< Where levels of detail are judged from.
  float detail;  ///< As Graphics has it.
  /// For a shadow map, what everything is drawn with, from its simplest mesh.
  const Style* caster = nullptr;
  bool flat = false;  ///< It has no perspective, and so no horizon.
};

}  // namespace hairpin::render
