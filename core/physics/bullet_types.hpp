#pragma once

// Private to this folder: Bullet's headers stay out of the rest of the program.

#include <LinearMath/btTransform.h>

#include "core/maths/geometry.hpp"
#include "core/physics/bullet_maths.hpp"

namespace hairpin::physics {

inline btVector3 to_bullet(Vec3 value) {
  return {value.x, value.y, value.z};
}

inline btTransform to_bullet(const Pose& pose) {
  const Quat& turn = pose.rotation;
  return btTransform(btQuaternion(turn.x, turn.y, turn.z, turn.w), to_bullet(pose.position));
}

inline Vec3 from_bullet(const btVector3& value) {
  return {value.x(), value.y(), value.z()};
}

inline Pose from_bullet(const btTransform& transform) {
  const btQuaternion turn = transform.getRotation();
  return {from_bullet(transform.getOrigin()),
          glm::normalize(Quat(turn.w(), turn.x(), turn.y(), turn.z()))};
}

}  // namespace hairpin::physics
