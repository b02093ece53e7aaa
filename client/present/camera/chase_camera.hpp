#pragma once

#include <optional>

#include <glm/vec4.hpp>

#include "client/render/camera.hpp"
#include "core/track/track.hpp"

namespace hairpin::present {

/// Follows a car from behind, swinging toward the way that it travels so that a slide shows. It is
/// critically damped, and takes the same path at any frame rate.
class ChaseCamera {
 public:
  /// `look` turns the camera about the car: radians to the left, and up.
  render::CameraView follow(const Pose& pose, Vec3 velocity, const track::Track& track,
                            float seconds, Vec2 look = Vec2(0), float scale = 1);

 private:
  /// A direction, and a speed in m/s.
  using State = glm::vec4;

  std::optional<Vec3> last_position_;
  State wanted_{0};
  State state_{0};
  State rate_{0};
};

}  // namespace hairpin::present
