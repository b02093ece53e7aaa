#pragma once

#include "client/render/gpu.hpp"
#include "client/render/stereo.hpp"

namespace hairpin::render {

inline constexpr float far_clip = 9000;  ///< m

/// A camera's matrices, as the passes need them.
struct Viewpoint {
  Viewpoint(const CameraView& camera, float aspect);
  /// The viewpoint of one eye of a headset that is at `camera`.
  Viewpoint(const CameraView& camera, const Eye& own);

  /// A viewpoint that takes in all that the eyes see.
  static Viewpoint around(const CameraView& camera, std::span<const Eye> eyes);

  /// The mirror image of this viewpoint in water at `level`. It clips what is under the water.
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
  float detail;  ///< Multiplies the distances at which models coarsen.
  /// Set for a shadow map: everything is then drawn with this material, and coarser meshes.
  const Material* caster = nullptr;
  bool flat = false;  ///< The view is orthographic, and so has no sky.
};

}  // namespace hairpin::render
