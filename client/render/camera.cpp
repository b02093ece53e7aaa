#include "client/render/camera.hpp"

#include <glm/gtc/quaternion.hpp>

namespace hairpin::render {

Pose pose_of(const CameraView& camera) {
  const Vec3 forward = glm::normalize(camera.target - camera.position);
  const Vec3 up = glm::normalize(camera.up - forward * glm::dot(camera.up, forward));
  return {camera.position,
          glm::normalize(glm::quat_cast(glm::mat3(forward, glm::cross(up, forward), up)))};
}

}  // namespace hairpin::render
