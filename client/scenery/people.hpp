#pragma once

// The skinned figures of content/models/people.glb, which share one skeleton.

#include "client/animation/limb.hpp"
#include "client/scenery/model.hpp"

namespace hairpin::scenery {

struct Rig {
  animation::Skeleton skeleton;
  Model meshes;
};

/// Read once.
const Rig& people();

/// One of them, for one frame.
struct Actor {
  std::string mesh;
  animation::Posture bones;  ///< Placed.
  Vec3 tint{1};              ///< For its paint.
  float opacity = 1;
  bool is_headless = false;  ///< For one whom the camera is inside.
};

/// Where a wrist is, for a fist that holds a bar. `bar` runs from the little finger to the thumb.
Pose fist_at(Vec3 grip, Vec3 bar, Vec3 shoulder);

}  // namespace hairpin::scenery
