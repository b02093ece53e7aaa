#include "core/physics/placement.hpp"

#include <glm/gtc/quaternion.hpp>

namespace hairpin::physics {

Pose standing_pose(const BodySettings& body, const track::RoadSection& section, float offset) {
  const Vec3 up = section.normal();
  const Vec3 forward = glm::normalize(Vec3(section.forward, section.grade));
  return {section.point(offset) + up * body.mass_height,
          glm::quat_cast(glm::mat3(forward, glm::cross(up, forward), up))};
}

Pose standing_pose(const BodySettings& body, const track::Track& track, Vec2 place, float heading) {
  const track::Ground ground = track.ground_below(Vec3(place, 1e6F));
  const Vec2 ahead(maths::cos(heading), maths::sin(heading));
  return {
      Vec3(place, ground.height) + ground.normal * body.mass_height,
      facing(Vec3(ahead, -glm::dot(ahead, Vec2(ground.normal)) / ground.normal.z), ground.normal)};
}

Pose grid_pose(const BodySettings& body, const track::Track& track, const track::Event& event,
               const track::GridSlot& slot) {
  return track.is_open_country()
             ? standing_pose(body, track, event.place_of(slot), event.heading + slot.turn)
             : standing_pose(body, track.road.section(event.start - slot.behind), slot.offset);
}

Quat facing(Vec3 forward, Vec3 up) {
  const Vec3 left = glm::normalize(glm::cross(up, forward) + 1e-9F);
  return glm::normalize(glm::quat_cast(glm::mat3(glm::cross(left, up), left, up)));
}

track::Ground ground_near(const track::Track& track, const std::optional<track::RoadPlace>& place,
                          Vec3 point, float reach) {
  if (place) {
    const track::RoadPlace under = track.road.project(point, place->segment);
    if (std::abs(under.offset) <= track.road.nodes()[under.segment].side(under.offset).barrier) {
      return track.obstacles.or_top_over(track.road.ground(under), point, reach);
    }
  }
  return track.ground_below(point, reach);
}

}  // namespace hairpin::physics
