#include "client/present/camera/chase_camera.hpp"

#include <glm/exponential.hpp>

#include "client/present/camera/placement.hpp"

namespace hairpin::present {

render::CameraView ChaseCamera::follow(const Pose& pose, Vec3 velocity, const track::Track& track,
                                       float seconds, Vec2 look, float scale) {
  // A model car is followed from further off for its size, so that the floor around it shows.
  const float size = std::pow(scale, 0.7F);
  const Vec3 position = pose.position;
  const float speed = glm::length(velocity);
  const Vec3 heading = pose.forward() * (4 + 0.5F * speed) +
                       velocity * glm::smoothstep(0.0F, 6.0F, glm::dot(velocity, pose.forward()));
  const State wanted(glm::normalize(Vec3(heading.x + 1e-3F, heading.y, 0.7F * heading.z)), speed);
  if (!last_position_ || glm::distance(position, *last_position_) > 10 + 2 * speed * seconds) {
    state_ = wanted;
    rate_ = State(0);
  } else if (seconds > 0) {
    // The exact path of a spring whose end moved steadily through the frame.
    const State stiffness(12, 12, 12, 3);  // rad/s
    const State pace = (wanted - wanted_) / seconds;
    const State lag = 2.0F * pace / stiffness;
    const State error = state_ - wanted_ + lag;
    const State push = rate_ - pace + stiffness * error;
    const State left = glm::exp(-stiffness * seconds);
    state_ = wanted - lag + (error + push * seconds) * left;
    rate_ = pace + (rate_ - pace - stiffness * push * seconds) * left;
  }
  wanted_ = wanted;
  last_position_ = position;

  const Vec3 direction = glm::angleAxis(look.x, z_axis) * glm::normalize(Vec3(state_) + 1e-6F);
  const float behind = 6.9F * size;
  const Vec3 eye = in_the_clear(
      position + size * (2.3F - 2 * look.y + 0.8F * (1 - scale)) * z_axis - direction * behind,
      position, track, size);
  // A camera that a wall has pulled in looks less far ahead, to keep the car in the picture.
  const float room = track.is_open_country()
                         ? std::max(square(glm::length(Vec2(eye - position)) / behind), 0.1F)
                         : 1;
  return {eye, position + size * room * (direction * 6.0F + (0.7F + 2 * look.y) * z_axis),
          0.92F + 0.2F * std::min(state_.w / 70, 1.0F)};
}

}  // namespace hairpin::present
