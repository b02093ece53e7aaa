#include "client/render/camera.hpp"

namespace hairpin::render {

CameraView ChaseCamera::follow(const sim::CarState& car, const track::Track& track, float seconds) {
  const Vec3 position = car.pose.position;
  const Vec3 travel = car.forward_speed() > 0 ? car.velocity : Vec3(0);
  Vec3 wanted = car.pose.forward() * (4 + 0.5F * car.speed()) + travel;
  wanted = glm::normalize(Vec3(wanted.x + 1e-3F, wanted.y, 0.7F * wanted.z));
  const bool was_moved = glm::distance(position, last_position_) > 10 + 2 * car.speed() * seconds;
  const Vec3 direction =
      !direction_ || was_moved
          ? wanted
          : glm::normalize(glm::mix(wanted, *direction_, std::exp(-6 * seconds)) + 1e-6F);
  direction_ = direction;
  last_position_ = position;
  speed_ = glm::mix(car.speed(), speed_, std::exp(-2 * seconds));

  CameraView view;
  view.position = position - direction * 6.9F + 2.3F * z_axis;
  view.position.z = std::max(view.position.z, track.ground_below(view.position).height + 1.4F);
  view.target = position + direction * 6.0F + 0.7F * z_axis;
  view.field_of_view = 0.92F + 0.2F * std::min(speed_ / 70, 1.0F);
  return view;
}

CameraView showroom_view(const Pose& car, double seconds) {
  const float angle = -0.62F + 0.22F * static_cast<float>(std::sin(seconds / 7));
  const Vec3 out(std::cos(angle), std::sin(angle), 0);
  const Vec3 beside(std::sin(angle), -std::cos(angle), 0);
  return {car.to_world(8.2F * out + 0.95F * z_axis), car.to_world(1.75F * beside + 0.65F * z_axis),
          0.62F};
}

}  // namespace hairpin::render
