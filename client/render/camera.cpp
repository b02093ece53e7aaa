#include "client/render/camera.hpp"

#include <glm/exponential.hpp>

namespace hairpin::render {
namespace {

Vec3 direction_of(Vec2 angles) {
  return {std::cos(angles.y) * Vec2(std::cos(angles.x), std::sin(angles.x)), std::sin(angles.y)};
}

/// How much of the way from `from` to `to` is free of obstacles.
float clear_share(Vec3 from, Vec3 to, float room, const track::Obstacles& obstacles) {
  constexpr int steps = 24;
  for (int step = 3; step <= steps; ++step) {
    const Vec3 point = glm::mix(from, to, static_cast<float>(step) / steps);
    for (const std::uint32_t index : obstacles.around(point)) {
      const track::Obstacle& obstacle = obstacles.all()[index];
      // It may pass through a trunk or a post, which it would jump at for nothing.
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

/// In open country the posts stand on a lattice, which is finer and lower indoors.
Vec3 country_post(Vec3 subject, const track::Track& track) {
  const bool indoors = track.terrain.climate == track::Climate::indoor;
  const float pitch = indoors ? 9 : 70;  // m
  const Vec2 at =
      (glm::round(Vec2(subject) / pitch) + (indoors ? 0 : 0.2F)) * pitch * (indoors ? 0.85F : 1);
  const float height = indoors ? 4.6F : 7;
  return in_the_clear(Vec3(at, track.terrain.ground(at).height + height), subject, track);
}

/// On the outside of a bend, which has the view along it.
Vec3 roadside_post(Vec3 subject, const track::Road& road) {
  constexpr float usual_spacing = 110;  // m
  const auto place = road.locate(subject, 4);
  const auto nearest = std::ranges::min_element(road.nodes(), {}, [&](const track::RoadNode& node) {
    return place ? 0 : glm::distance(node.centre, subject);
  });
  const float along = place ? place->distance
                            : road.node_distance(static_cast<int>(nearest - road.nodes().begin()));
  const float spacing = road.length() / std::ceil(road.length() / usual_spacing);
  const float post = spacing * std::floor(along / spacing + 0.7F) + 9;
  const track::RoadSection section = road.section(post);
  const float side = cross(road.section(post - 45).forward, section.forward) > 0 ? -1 : 1;
  return section.point(side * (section.side(side).barrier - 0.8F)) + 4.2F * z_axis;
}

CameraView on_board(const Pose& pose, const sim::CarSettings& car, Vec3 eye, Vec2 look) {
  if (std::abs(look.x) > 0.6F * pi) {
    return rear_view(pose, car);
  }
  return {pose.to_world(eye), pose.to_world(eye + 10.0F * direction_of(look - Vec2(0, 0.05F))), 1,
          glm::normalize(pose.up() + 0.5F * z_axis)};
}

}  // namespace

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
  // Pulled in from above, it keeps its height.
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

CameraView ChaseCamera::follow(const sim::CarState& car, const track::Track& track, float seconds,
                               Vec2 look, float scale) {
  // A model is followed from further off for its size, so that the floor around it shows.
  const float size = std::pow(scale, 0.7F);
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
  const float behind = 6.9F * size;
  const Vec3 eye = in_the_clear(
      position + size * (2.3F - 2 * look.y + 0.8F * (1 - scale)) * z_axis - direction * behind,
      position, track, size);
  // Pulled in by a wall, it looks less far ahead, and so keeps the car in the picture.
  const float room = track.is_open_country()
                         ? std::max(square(glm::length(Vec2(eye - position)) / behind), 0.1F)
                         : 1;
  return {eye, position + size * room * (direction * 6.0F + (0.7F + 2 * look.y) * z_axis),
          0.92F + 0.2F * std::min(state_.w / 70, 1.0F)};
}

Vec3 driver_eye(const sim::CarSettings& car) {
  if (car.fleet() != sim::Fleet::road) {
    return {0, 0, car.board ? 1.45F : 1.6F * car.size.z};
  }
  return {car.body_centre().x - 0.5F, 0.33F, car.clearance + car.size.z - 0.14F - car.mass_height};
}

CameraView bonnet_view(const Pose& pose, const sim::CarSettings& car, Vec2 look) {
  return on_board(pose, car, {car.body_centre().x + 0.62F * car.scale, 0, driver_eye(car).z + 0.1F},
                  look);
}

CameraView cockpit_view(const Pose& pose, const sim::CarSettings& car, Vec2 look) {
  if (car.fleet() != sim::Fleet::road) {
    return bonnet_view(pose, car, look);
  }
  CameraView view = on_board(pose, car, driver_eye(car), look);
  view.in_cockpit = std::abs(look.x) <= 0.6F * pi;
  view.up = pose.up();
  view.near = 0.22F;
  return view;
}

CameraView visor_view(const Pose& fighter) {
  return {.position = fighter.to_world(sim::fighter_eye),
          .target = fighter.to_world(sim::fighter_eye + Vec3(1, 0, -0.12F)),
          .field_of_view = 1.35F,
          .near = 0.1F};
}

CameraView shoulder_view(const Pose& fighter, const track::Track& track) {
  return {in_the_clear(fighter.to_world({-2.1F, -1.1F, 1}), fighter.position, track, 0.3F),
          fighter.to_world({1.6F, 0, 0.1F})};
}

CameraView ringside_view(const Pose& first, const Pose& second, const track::Track& track) {
  const Vec3 middle = (first.position + second.position) / 2.0F;
  const float away = 3.2F + 0.5F * glm::distance(first.position, second.position);
  return {in_the_clear(middle - away * first.left() + 0.7F * z_axis, middle, track, 0.3F), middle,
          0.8F};
}

CameraView rear_view(const Pose& pose, const sim::CarSettings& car) {
  const Vec3 eye(car.body_centre().x - car.size.x / 2, 0, driver_eye(car).z + 0.2F);
  return {pose.to_world(eye), pose.to_world(eye + Vec3(-10, 0, -0.4F)), 1, pose.up()};
}

CameraView television_view(const sim::CarState& car, const track::Track& track) {
  // m from the car to the top of the picture
  const float framed = track.terrain.climate == track::Climate::indoor ? 1.8F : 4.2F;
  const Vec3 subject = car.pose.position;
  Vec3 eye =
      track.is_open_country() ? country_post(subject, track) : roadside_post(subject, track.road);
  float nearest = std::numeric_limits<float>::infinity();
  for (const track::CameraPost& post : track.furniture.cameras) {
    const float range = glm::distance(post.position, subject);
    if (range < std::min(post.range, nearest) &&
        glm::distance(Vec2(post.position), Vec2(subject)) > 0.5F) {
      nearest = range;
      eye = post.position;
    }
  }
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

CameraView showroom_view(const Pose& car, double seconds, float scale) {
  const float angle = -0.62F + 0.22F * static_cast<float>(std::sin(seconds / 7));
  const Vec3 out(std::cos(angle), std::sin(angle), 0);
  const Vec3 beside(std::sin(angle), -std::cos(angle), 0);
  return {car.to_world(scale * (8.2F * out + 0.95F * z_axis)),
          car.to_world(scale * (1.75F * beside + 0.65F * z_axis)), 0.62F};
}

}  // namespace hairpin::render
