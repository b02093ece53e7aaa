#include "client/render/stereo.hpp"

namespace hairpin::render {

CameraView seated(CameraView camera, bool level) {
  constexpr float far_ahead = 100;  // m, so that floats keep its direction
  camera.up = level ? z_axis : camera.up;
  const Vec3 sight = camera.target - camera.position;
  camera.target =
      camera.position +
      far_ahead * glm::normalize(sight - camera.up * glm::dot(sight, camera.up) + 1e-6F);
  camera.field_of_view = 2 * std::atan(panel_height / 2 / panel_distance);
  camera.near = 0.1F;
  return camera;
}

}  // namespace hairpin::render
