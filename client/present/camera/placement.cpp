#include "client/present/camera/placement.hpp"

namespace hairpin::present {
namespace {

/// How much of the way from `from` to `to` is free of obstacles.
float clear_share(Vec3 from, Vec3 to, float room, const track::Obstacles& obstacles) {
  constexpr int steps = 24;
  for (int step = 3; step <= steps; ++step) {
    const Vec3 point = glm::mix(from, to, static_cast<float>(step) / steps);
    for (const std::uint32_t index : obstacles.around(point)) {
      const track::Obstacle& obstacle = obstacles.all()[index];
      // The camera may pass through a trunk or a post. Avoiding those would only make it jump.
      const bool is_wide = std::max(obstacle.box.half.x, obstacle.box.half.y) > 1;
      if (is_wide && !obstacle.drivable &&
          glm::distance(point, obstacle.box.nearest_to(point)) <
              room * static_cast<float>(step) / steps) {
        return static_cast<float>(step - 1) / steps;
      }
    }
  }
  return 1;
}

}  // namespace

Vec3 direction_of(Vec2 angles) {
  return {std::cos(angles.y) * Vec2(std::cos(angles.x), std::sin(angles.x)), std::sin(angles.y)};
}

Vec3 in_the_clear(Vec3 eye, Vec3 subject, const track::Track& track, float scale) {
  constexpr float from_walls = 0.7F;  // m
  if (const auto own = track.road.locate(subject)) {
    const track::RoadPlace place = track.road.project(eye, own->segment);
    const track::RoadSection section = track.road.section(place);
    const float inside =
        std::clamp(place.offset, std::min(from_walls - section.right.barrier, 0.0F),
                   std::max(section.left.barrier - from_walls, 0.0F));
    eye += Vec3(left_of(section.forward), 0) * (inside - place.offset);
  }
  // Pull the camera in toward a point above the subject, so that it keeps its height.
  const Vec3 overhead(Vec2(subject), eye.z);
  eye = glm::mix(overhead, eye, clear_share(overhead, eye, 0.6F, track.obstacles));
  for (const float share : {0.4F, 0.7F, 1.0F}) {
    const Vec3 point = glm::mix(subject + 0.5F * scale * z_axis, eye, share);
    eye.z +=
        std::max(track.ground_below(point).height + 1.4F * scale * square(share) - point.z, 0.0F) /
        share;
  }
  return eye;
}

render::CameraView rear_view(const Pose& pose, Vec3 tail) {
  return {pose.to_world(tail), pose.to_world(tail + Vec3(-10, 0, -0.4F)), 1, pose.up()};
}

bool looks_back(Vec2 look) {
  return std::abs(look.x) > 0.6F * pi;
}

render::CameraView on_board_view(const Pose& pose, Vec3 eye, Vec3 tail, Vec2 look) {
  if (looks_back(look)) {
    return rear_view(pose, tail);
  }
  return {pose.to_world(eye), pose.to_world(eye + 10.0F * direction_of(look - Vec2(0, 0.05F))), 1,
          glm::normalize(pose.up() + 0.5F * z_axis)};
}

render::CameraView flown(const render::CameraView& from, Vec3 move, Vec2 turn,
                         const track::Track& track, float seconds) {
  constexpr float flying_speed = 30;  // m/s
  const Vec3 sight = glm::normalize(from.target - from.position);
  Vec2 angles = Vec2(std::atan2(sight.y, sight.x), std::asin(sight.z)) + 1.4F * seconds * turn;
  angles.y = std::clamp(angles.y, -1.45F, 1.45F);
  const Vec3 forward = direction_of(angles);
  const Vec3 left = direction_of({angles.x + pi / 2, 0});
  Vec3 eye =
      from.position + flying_speed * seconds * (move.x * forward + move.y * left + move.z * z_axis);
  eye.z = std::max(eye.z, track.ground_below(eye).height + 0.8F);
  return {eye, eye + 100.0F * forward, 0.9F};
}

render::CameraView showroom_view(const Pose& car, double seconds, float scale) {
  const float angle = -0.62F + 0.22F * static_cast<float>(std::sin(seconds / 7));
  const Vec3 out(std::cos(angle), std::sin(angle), 0);
  const Vec3 beside(std::sin(angle), -std::cos(angle), 0);
  return {car.to_world(scale * (8.2F * out + 0.95F * z_axis)),
          car.to_world(scale * (1.75F * beside + 0.65F * z_axis)), 0.62F};
}

}  // namespace hairpin::present
