#include "client/present/slope/trail_camera.hpp"

#include "client/present/camera/placement.hpp"

namespace hairpin::present {

render::CameraView TrailCamera::follow(const Pose& pose, Vec3 velocity, const track::Track& track,
                                       float seconds, Vec2 look) {
  constexpr float crumb = 0.3F;   // m between the points that are kept
  constexpr float behind = 4.6F;  // m along the trail
  constexpr float least = 3.2F;   // m from the rider, seen from above
  const Vec3 rider = pose.position;
  if (trail_.empty() ||
      glm::distance(rider, trail_.front()) > 5 + 2 * glm::length(velocity) * seconds) {
    const Vec3 back = glm::normalize(velocity + pose.forward());
    trail_ = {rider, rider - 2 * behind * back};
    speed_ = glm::length(velocity);
  } else if (glm::distance(Vec2(rider), Vec2(trail_.front())) > crumb) {
    trail_.push_front(rider);
  }
  speed_ = glm::mix(glm::length(velocity), speed_, std::exp(-2 * seconds));

  Vec3 place = rider;
  float left = behind;
  std::size_t used = 0;
  for (; used < trail_.size() && left > 0; ++used) {
    const float step = glm::distance(Vec2(place), Vec2(trail_[used])) + 1e-6F;
    place = glm::mix(place, trail_[used], std::min(left / step, 1.0F));
    left -= step;
  }
  trail_.resize(std::min(trail_.size(), used + 4));

  // Where the trail doubles back, as on a half-pipe's wall, the camera keeps its distance.
  Vec2 away = Vec2(place - rider) + 1e-4F;
  away = glm::angleAxis(look.x, z_axis) * Vec3(away * std::max(least / glm::length(away), 1.0F), 0);
  const Vec3 eye(Vec2(rider) + away, glm::mix(rider.z, place.z, 0.8F) + 2.0F - 2 * look.y);
  return {in_the_clear(eye, rider + 0.5F * z_axis, track),
          rider + Vec3(-0.35F * away, 0.9F + 0.3F * std::min(rider.z - place.z, 0.0F) + 2 * look.y),
          1 + 0.18F * std::min(speed_ / 28, 1.0F)};
}

}  // namespace hairpin::present
