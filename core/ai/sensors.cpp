#include "core/ai/sensors.hpp"

namespace hairpin::ai {
namespace {

constexpr std::array fan{-1.2F,  -0.8F, -0.5F, -0.3F, -0.17F, -0.09F, -0.04F, -0.015F, 0.0F,
                         0.015F, 0.04F, 0.09F, 0.17F, 0.3F,   0.5F,   0.8F,   1.2F};  // rad
constexpr float ray_range = 280;                                                      // m
constexpr float edge_room = 1.2F;                                                     // m

/// How far a ray runs before it leaves the road. One that starts off the road may make its way
/// back.
float cast_ray(const track::Road& road, track::RoadPlace place, Vec2 from, Vec2 direction) {
  const auto room_at = [&](const track::RoadPlace& at) {
    return road.nodes()[at.segment].side(at.offset).width - edge_room - std::abs(at.offset);
  };
  const float allowed = std::min(room_at(place), 0.0F) - 0.2F;
  float range = 0;
  while (range < ray_range) {
    range += std::clamp(2 * (room_at(place) - allowed), 1.5F + 0.03F * range, 12.0F);
    place = road.project(from + direction * range, place.segment);
    if (room_at(place) < allowed) {
      break;
    }
  }
  return range;
}

}  // namespace

Aim aim_by_rays(const track::Road& road, const track::RoadPlace& place, const sim::CarState& car,
                const sim::Performance& performance) {
  const track::RoadSection section = road.section(place);
  const Vec2 position(car.pose.position);
  const Vec2 course = course_of(car);
  const float speed = std::max(car.forward_speed(), 0.0F);
  // The fan is centred on the road, so a car that has spun still looks the right way.
  float longest = 0;
  Vec2 sum(0);
  for (const float angle : fan) {
    const Vec2 direction =
        section.forward * std::cos(angle) + left_of(section.forward) * std::sin(angle);
    const float range = cast_ray(road, place, position, direction);
    longest = std::max(longest, range);
    sum += direction * square(square(range));
  }
  const float reach = 7 + 0.55F * speed;
  const float off_centre = place.offset - (section.left.width - section.right.width) / 2;
  const float spare = (section.left.width + section.right.width) / 2 - 2.5F;
  const float too_wide =
      off_centre - std::clamp(off_centre, -std::max(spare, 0.0F), std::max(spare, 0.0F));
  const Vec2 target = position + glm::normalize(sum) * reach -
                      left_of(section.forward) * (too_wide + 0.1F * off_centre);

  Aim aim;
  const bool faces_away = glm::dot(course, target - position) < 0;
  aim.bend = faces_away ? std::copysign(1.0F, cross(course, target - position))
                        : arc_to(position, course, target);
  // Slow enough to take a hairpin where the road goes out of sight, and the bend that it is in.
  const sim::Limits limits = performance.at(std::max(speed, 12.0F));
  aim.speed = std::min(std::sqrt(4 * limits.lateral + 1.3F * limits.brake * longest),
                       std::sqrt(0.85F * limits.lateral / std::max(std::abs(aim.bend), 1e-4F)));
  return aim;
}

}  // namespace hairpin::ai
