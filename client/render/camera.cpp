#include "client/render/camera.hpp"

#include <glm/exponential.hpp>

namespace hairpin::render {
namespace {

Vec3 direction_of(Vec2 angles) {
  return {std::cos(angles.y) * Vec2(std::cos(angles.x), std::sin(angles.x)), std::sin(angles.y)};
}

/// Inside the barriers, if the car is, and high enough that no ground comes between the two.
Vec3 in_the_clear(Vec3 eye, Vec3 car, const track::Track& track) {
  constexpr float from_walls = 0.7F;  // m
  if (const auto own = track.road.locate(car)) {
    const track::RoadPlace place = track.road.project(eye, own->segment);
    const track::RoadSection section = track.road.section(place);
    const float inside =
        std::clamp(place.offset, std::min(from_walls - section.right.barrier, 0.0F),
                   std::max(section.left.barrier - from_walls, 0.0F));
    eye += Vec3(left_of(section.forward), 0) * (inside - place.offset);
  }
  for (const float share : {0.4F, 0.7F, 1.0F}) {
    const Vec3 point = glm::mix(car + 0.5F * z_axis, eye, share);
    eye.z +=
        std::max(track.ground_below(point).height + 1.4F * square(share) - point.z, 0.0F) / share;
  }
  return eye;
}

CameraView on_board(const Pose& pose, const sim::CarSettings& car, Vec3 eye, Vec2 look) {
  if (std::abs(look.x) > 0.6F * pi) {
    return rear_view(pose, car);
  }
  return {pose.to_world(eye), pose.to_world(eye + 10.0F * direction_of(look - Vec2(0, 0.05F))), 1,
          glm::normalize(pose.up() + 0.5F * z_axis)};
}

}  // namespace

CameraView ChaseCamera::follow(const sim::CarState& car, const track::Track& track, float seconds,
                               Vec2 look) {
  const Vec3 position = car.pose.position;
  const Vec3 heading = car.pose.forward() * (4 + 0.5F * car.speed()) +
                       car.velocity * glm::smoothstep(0.0F, 6.0F, car.forward_speed());
  const State wanted(glm::normalize(Vec3(heading.x + 1e-3F, heading.y, 0.7F * heading.z)),
                     car.speed());
  if (!last_position_ ||
      glm::distance(position, *last_position_) > 10 + 2 * car.speed() * seconds) {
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
  return {in_the_clear(position - direction * 6.9F + (2.3F - 2 * look.y) * z_axis, position, track),
          position + direction * 6.0F + (0.7F + 2 * look.y) * z_axis,
          0.92F + 0.2F * std::min(state_.w / 70, 1.0F)};
}

Vec3 driver_eye(const sim::CarSettings& car) {
  return {car.body_centre().x - 0.5F, 0.33F, car.clearance + car.size.z - 0.14F - car.mass_height};
}

CameraView bonnet_view(const Pose& pose, const sim::CarSettings& car, Vec2 look) {
  return on_board(pose, car, {car.body_centre().x + 0.62F, 0, driver_eye(car).z + 0.1F}, look);
}

CameraView cockpit_view(const Pose& pose, const sim::CarSettings& car, Vec2 look) {
  CameraView view = on_board(pose, car, driver_eye(car), look);
  view.in_cockpit = std::abs(look.x) <= 0.6F * pi;
  view.up = pose.up();
  return view;
}

CameraView rear_view(const Pose& pose, const sim::CarSettings& car) {
  const Vec3 eye(car.body_centre().x - car.size.x / 2, 0, driver_eye(car).z + 0.2F);
  return {pose.to_world(eye), pose.to_world(eye + Vec3(-10, 0, -0.4F)), 1, pose.up()};
}

CameraView television_view(const sim::CarState& car, const track::Track& track) {
  constexpr float usual_spacing = 110;  // m
  constexpr float framed = 4.2F;        // m, from the car to the top of the picture
  const track::Road& road = track.road;
  const Vec3 subject = car.pose.position;
  const auto place = road.locate(subject, 4);
  const auto nearest = std::ranges::min_element(road.nodes(), {}, [&](const track::RoadNode& node) {
    return place ? 0 : glm::distance(node.centre, subject);
  });
  const float along = place ? place->distance
                            : road.node_distance(static_cast<int>(nearest - road.nodes().begin()));
  const float spacing = road.length() / std::ceil(road.length() / usual_spacing);
  const float post = spacing * std::floor(along / spacing + 0.7F) + 9;
  const track::RoadSection section = road.section(post);
  // On the outside of a bend, which has the view along it.
  const float side = cross(road.section(post - 45).forward, section.forward) > 0 ? -1 : 1;
  const Vec3 eye = section.point(side * (section.side(side).barrier - 0.8F)) + 4.2F * z_axis;
  const float field = std::clamp(2 * std::atan(framed / glm::distance(eye, subject)), 0.08F, 0.9F);
  return {.position = eye,
          .target = subject + 0.3F * z_axis + 0.04F * car.velocity,
          .field_of_view = field,
          .zoom = 0.9F / field};
}

CameraView flown(const CameraView& from, Vec3 move, Vec2 turn, const track::Track& track,
                 float seconds) {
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

CameraView showroom_view(const Pose& car, double seconds) {
  const float angle = -0.62F + 0.22F * static_cast<float>(std::sin(seconds / 7));
  const Vec3 out(std::cos(angle), std::sin(angle), 0);
  const Vec3 beside(std::sin(angle), -std::cos(angle), 0);
  return {car.to_world(8.2F * out + 0.95F * z_axis), car.to_world(1.75F * beside + 0.65F * z_axis),
          0.62F};
}

}  // namespace hairpin::render
