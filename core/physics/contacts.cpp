#include "core/physics/contacts.hpp"

#include "core/physics/box_contacts.hpp"
#include "core/physics/placement.hpp"
#include "core/physics/time_step.hpp"

namespace hairpin::physics {
namespace {

constexpr float ground_friction = 0.45F;
constexpr float barrier_friction = 0.12F;
constexpr float panel_friction = 0.1F;

/// Keeps a contact that could close within the tick. The solver lets it close and no more, so a
/// fast car cannot pass through.
void add_if_near(const BodyState& state, const Contact& contact, std::vector<Contact>& contacts) {
  const Vec3 velocity =
      state.velocity + glm::cross(state.angular_velocity, contact.point - state.pose.position);
  const float closing = std::max(-glm::dot(velocity, contact.normal), 0.0F);
  if (contact.gap < 0.02F + 2 * closing * tick_seconds) {
    contacts.push_back(contact);
  }
}

void find_ground_contacts(const BodySettings& body, const BodyState& state,
                          const std::optional<track::RoadPlace>& place, const track::Track& track,
                          std::vector<Contact>& contacts) {
  for (const float x : {-0.5F, 0.5F}) {
    for (const float y : {-0.5F, 0.5F}) {
      // The roof is smaller than the floor, and the overhangs rise so that they clear a ramp.
      const Vec3 floor(0.8F * x, y, -0.5F);
      const Vec3 roof(0.6F * x, 0.8F * y, 0.5F);
      const Vec3 bumper(x, y, -0.25F);
      for (const Vec3 corner : {floor, roof, bumper}) {
        const Vec3 point = state.pose.to_world(body.body_centre() + corner * body.size);
        const track::Ground ground =
            ground_near(track, place, point, state.pose.position.z - point.z);
        const float gap = (point.z - ground.height) * ground.normal.z;
        add_if_near(state, {point, ground.normal, gap, ground_friction, false}, contacts);
      }
    }
  }
}

/// Points round the waist, at the height of the centre of mass, so that a hit does not trip the
/// car up.
void for_each_waist_point(const BodySettings& body, const BodyState& state, auto visit) {
  for (const float x : {-0.5F, -0.25F, 0.0F, 0.25F, 0.5F}) {
    for (const float y : {-0.5F, 0.0F, 0.5F}) {
      if (y != 0 || std::abs(x) == 0.5F) {
        visit(state.pose.to_world({body.body_centre().x + x * body.size.x, y * body.size.y, 0}));
      }
    }
  }
}

void find_barrier_contacts(const BodySettings& body, const BodyState& state,
                           const track::RoadPlace& place, const track::Road& road,
                           std::vector<Contact>& contacts) {
  const float half_thickness = track::barrier_thickness / 2;
  const bool outside =
      std::abs(place.offset) > road.section(place).side(place.offset).barrier + half_thickness;
  for_each_waist_point(body, state, [&](Vec3 point) {
    const track::RoadPlace at = road.project(point, place.segment);
    const track::RoadSection section = road.section(at);
    const float room = section.side(at.offset).barrier - std::abs(at.offset);
    const Vec2 inward = left_of(section.forward) * (at.offset >= 0 ? -1.0F : 1.0F);
    const Vec3 normal(glm::normalize(inward + section.forward * road.barrier_flare(at)), 0);
    add_if_near(
        state,
        outside ? Contact{point, -normal, -room - track::barrier_thickness, barrier_friction, true}
                : Contact{point, normal, room, barrier_friction, true},
        contacts);
    if (!road.closed() && !outside) {
      const bool near_start = at.distance < road.length() / 2;
      add_if_near(state,
                  {point, Vec3(section.forward * (near_start ? 1.0F : -1.0F), 0),
                   near_start ? at.distance : road.length() - at.distance, barrier_friction, true},
                  contacts);
    }
  });
}

/// The end of the pit wall is narrower than the gaps between the car's points, so it is tested as
/// a post against the car's outline.
void find_post_contact(const BodySettings& body, const BodyState& state, Vec3 post,
                       std::vector<Contact>& contacts) {
  const Vec2 half = Vec2(body.size) / 2.0F;
  const Vec2 local = Vec2(glm::conjugate(state.pose.rotation) * (post - state.pose.position)) -
                     Vec2(body.body_centre().x, 0);
  const Vec2 beyond = glm::abs(local) - half;
  const Vec2 nearest = glm::clamp(local, -half, half);
  const bool inside = nearest == local;
  const Vec2 way_out = beyond.x > beyond.y ? Vec2(std::copysign(1.0F, local.x), 0)
                                           : Vec2(0, std::copysign(1.0F, local.y));
  const Vec2 toward = inside ? way_out : glm::normalize(local - nearest);
  const float gap = inside ? std::max(beyond.x, beyond.y) : glm::distance(local, nearest);
  add_if_near(state,
              {state.pose.to_world({nearest.x + body.body_centre().x, nearest.y, 0}),
               state.pose.rotation * Vec3(-toward, 0), gap - track::barrier_thickness / 2,
               barrier_friction, true},
              contacts);
}

void find_pit_wall_contacts(const BodySettings& body, const BodyState& state,
                            const track::RoadPlace& place, const track::Road& road, float reach,
                            std::vector<Contact>& contacts) {
  const track::PitLane& lane = *road.pit_lane();
  const float wall = lane.side * lane.wall;
  const float into = road.into_pit_lane(place.distance);
  if (into < lane.wall_start() - 2 * reach || into > lane.wall_end() + 2 * reach ||
      std::abs(place.offset - wall) > reach) {
    return;
  }
  for (const float end : {lane.wall_start(), lane.wall_end()}) {
    find_post_contact(body, state, road.section(lane.start + end).point(wall), contacts);
  }
  for_each_waist_point(body, state, [&](Vec3 point) {
    const track::RoadPlace at = road.project(point, place.segment);
    if (lane.is_walled(road.into_pit_lane(at.distance))) {
      // A car that is not yet beside the wall may have a corner on each side of it.
      const float side = (lane.is_walled(into) ? place.offset : at.offset) > wall ? 1.0F : -1.0F;
      add_if_near(
          state,
          {point, Vec3(left_of(road.section(at).forward) * side, 0),
           (at.offset - wall) * side - track::barrier_thickness / 2, barrier_friction, true},
          contacts);
    }
  });
}

/// Whether the car is riding on its springs, with its body in no danger of touching down.
bool rides_clear(const BodySettings& body, const BodyState& state, Vec3 below, Vec3 normal) {
  const Vec3 tilt = glm::conjugate(state.pose.rotation) * normal;
  const float height = glm::dot(state.pose.position - below, normal);
  const float dip = (std::abs(tilt.x) * body.size.x + std::abs(tilt.y) * body.size.y) / 2;
  const float fall = std::max(-glm::dot(state.velocity, normal), 0.0F) * 2 * tick_seconds;
  return tilt.z > 0.9F && height - dip - fall > body.mass_height - 0.8F * body.clearance;
}

}  // namespace

void find_track_contacts(const BodySettings& body, const BodyState& state,
                         const std::optional<track::RoadPlace>& place, const track::Track& track,
                         std::vector<Contact>& contacts) {
  const auto meet_obstacles = [&] {
    const std::size_t before = contacts.size();
    find_obstacle_contacts(body_box(body, state.pose), state.pose.position,
                           0.01F + state.speed() * tick_seconds, track.obstacles, contacts);
    move_to_waist(state.pose, std::span(contacts).subspan(before));
  };
  if (!place) {
    const Vec3 middle = state.pose.position;
    if (const track::Ground ground = track.ground_below(middle, 0);
        !track.is_open_country() ||
        !rides_clear(body, state, Vec3(Vec2(middle), ground.height), ground.normal)) {
      find_ground_contacts(body, state, place, track, contacts);
    }
    meet_obstacles();
    return;
  }
  const track::Road& road = track.road;
  const track::RoadSection section = road.section(*place);
  float room =
      std::min(section.left.barrier - place->offset, section.right.barrier + place->offset);
  if (!road.closed()) {
    room = std::min({room, place->distance, road.length() - place->distance});
  }
  const bool among_props = !track.obstacles.around(state.pose.position).empty();
  if (among_props) {
    meet_obstacles();
  }
  if (room < 0 || among_props ||
      !rides_clear(body, state, section.point(place->offset), section.normal())) {
    find_ground_contacts(body, state, place, track, contacts);
  }
  const float height = state.pose.position.z - section.point(place->offset).z;
  if (height >= track::barrier_height + body.size.z) {
    return;
  }
  const float reach = 0.7F * body.size.x + state.speed() * tick_seconds;
  if (room < reach) {
    find_barrier_contacts(body, state, *place, road, contacts);
  }
  if (road.pit_lane()) {
    find_pit_wall_contacts(body, state, *place, road, reach, contacts);
  }
}

void find_racer_contacts(const BodySettings& first, const Pose& first_pose,
                         const BodySettings& second, const Pose& second_pose,
                         std::vector<Contact>& contacts) {
  const Vec3 apart = first_pose.position - second_pose.position;
  // In a hard hit the shortest way out of the overlap is upward. Two upright cars on one level are
  // therefore taken as tall boxes that meet at the waist, so that neither is thrown into the air.
  const bool level =
      std::min(first_pose.up().z, second_pose.up().z) > 0.8F &&
      std::abs(glm::dot(apart, first_pose.up())) < (first.size.z + second.size.z) / 2;
  const auto half_of = [&](const BodySettings& body) {
    return Vec3(body.size.x, body.size.y, level ? 2 * body.size.x : body.size.z) / 2.0F;
  };
  btTransform second_place = to_bullet(body_box(second, second_pose).pose);
  const std::size_t before = contacts.size();
  if (level) {
    // Upright on the same ground, so only their headings differ.
    const Vec3 up = first_pose.up();
    const Vec3 left = glm::normalize(glm::cross(up, second_pose.forward()));
    const Vec3 forward = glm::cross(left, up);
    second_place.getBasis().setValue(forward.x, left.x, up.x, forward.y, left.y, up.y, forward.z,
                                     left.z, up.z);
  }
  find_box_contacts(to_bullet(body_box(first, first_pose).pose), half_of(first), second_place,
                    half_of(second), 0, {{}, {}, 0, panel_friction, true}, contacts);
  for (std::size_t i = before; level && i < contacts.size(); ++i) {
    const Vec3 waist = first_pose.position - apart / 2.0F;
    contacts[i].point -= first_pose.up() * glm::dot(contacts[i].point - waist, first_pose.up());
  }
}

}  // namespace hairpin::physics
