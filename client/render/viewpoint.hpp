#pragma once

#include "client/render/gpu.hpp"
#include "client/render/stereo.hpp"

namespace hairpin::render {

inline constexpr float far_clip = 9000;  ///< m

/// A camera, as the passes need it.
struct Viewpoint {
  Viewpoint(const CameraView& camera, float aspect);
  /// Of one eye of a headset that is at `camera`.
  Viewpoint(const CameraView& camera, const Eye& own);

  /// One that takes in all that the eyes see.
  static Viewpoint around(const CameraView& camera, std::span<const Eye> eyes);

  /// As it is seen in water at `level`, without what is under that.
  Viewpoint mirrored_in(float level) const;

  glm::mat4 view_projection() const { return projection * view; }
  /// `view`, sheared so that the middle of the picture is straight ahead.
  glm::mat4 centred_view() const;
  void apply(Gpu& gpu) const;

  Vec3 eye;
  Vec3 forward;
  Vec2 spread;   ///< The tangents of half its width and height.
  Vec2 skew{0};  ///< The tangents of the angles to its middle.
  float near;    ///< m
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
  const Material* caster = nullptr;
  bool flat = false;  ///< It has no perspective, and so no horizon.
};

}  // namespace hairpin::render
