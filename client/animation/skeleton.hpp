#pragma once

// Bones, and the clips that move them.

#include <map>
#include <string>
#include <vector>

#include <glm/vec4.hpp>

#include "core/maths/geometry.hpp"

namespace hairpin::animation {

/// Composes two poses: `inner` is in the axes of `outer`, and the result is in those of its parent.
inline Pose within(const Pose& outer, const Pose& inner) {
  return {outer.to_world(inner.position), outer.rotation * inner.rotation};
}

inline Pose inverse(const Pose& pose) {
  const Quat back = glm::conjugate(pose.rotation);
  return {back * -pose.position, back};
}

/// A pose for each bone: in its parent's axes or, once it is placed, the world's.
using Posture = std::vector<Pose>;

Posture blend(const Posture& from, const Posture& to, float share);

struct Bone {
  std::string name;
  int parent = -1;  ///< An earlier bone, or -1 for the root.
  Pose rest;
  Pose unbind;  ///< Takes the mesh's axes to the bone's.
};

/// One bone's position or rotation through a clip.
struct Channel {
  int bone = 0;
  bool turns = false;
  std::vector<float> seconds;     ///< Rising.
  std::vector<glm::vec4> values;  ///< A quaternion has its real part last.
};

using Clip = std::vector<Channel>;

struct Skeleton {
  /// Each throws Error for a name that it lacks.
  int bone(std::string_view name) const;
  /// The posture at some time in a clip, which loops.
  Posture play(const std::string& clip, float seconds) const;

  Posture placed(const Posture& posture, const Pose& root) const;

  std::vector<Bone> bones;
  std::map<std::string, Clip> clips;
};

}  // namespace hairpin::animation
