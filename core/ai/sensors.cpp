#include "core/ai/sensors.hpp"

namespace hairpin::ai {
namespace {

constexpr std::array<float, ray_count> fan{-1.2F,  -0.8F,   -0.5F, -0.3F,  -0.17F, -0.09F,
                                           -0.04F, -0.015F, 0.0F,  0.015F, 0.04F,  0.09F,
                                           0.17F,  0.3F,    0.5F,  0.8F,   1.2F};  // rad
constexpr float ray_range = 280;                                                   // m
constexpr float edge_room = 1.2F;                                                  // m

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

std::array<Vec2, ray_count> cast_rays(const track::Road& road, const track::RoadPlace& place,
                                      Vec2 from) {
  // The fan is centred on the road, so a car that has spun still looks the right way.
  const Vec2 forward = road.section(place).forward;
  std::array<Vec2, ray_count> rays{};
  std::ranges::transform(fan, rays.begin(), [&](float angle) {
    const Vec2 direction = forward * maths::cos(angle) + left_of(forward) * maths::sin(angle);
    return direction * cast_ray(road, place, from, direction);
  });
  return rays;
}

Aim aim_by_rays(const track::Road& road, const track::RoadPlace& place, const car::State& car,
                const car::Performance& performance) {
  const track::RoadSection section = road.section(place);
  const Vec2 position(car.pose.position);
  const float speed = std::max(car.forward_speed(), 0.0F);
  float longest = 0;
  Vec2 sum(0);
  for (const Vec2 ray : cast_rays(road, place, position)) {
    const float range = glm::length(ray);
    longest = std::max(longest, range);
    sum += ray * range * square(range);
  }
  const float reach = 7 + 0.55F * speed;
  const float off_centre = place.offset - (section.left.width - section.right.width) / 2;
  const float spare = (section.left.width + section.right.width) / 2 - 2.5F;
  const float too_wide =
      off_centre - std::clamp(off_centre, -std::max(spare, 0.0F), std::max(spare, 0.0F));
  const Vec2 target = position + glm::normalize(sum) * reach -
                      left_of(section.forward) * (too_wide + 0.1F * off_centre);

  Aim aim;
  aim.bend = bend_toward(car, target);
  // Slow enough to take a hairpin where the road goes out of sight, and the bend that it is in.
  const car::Limits limits = performance.at(std::max(speed, 12.0F));
  aim.speed = std::min(std::sqrt(4 * limits.lateral + 1.3F * limits.brake * longest),
                       std::sqrt(0.85F * limits.lateral / std::max(std::abs(aim.bend), 1e-4F)));
  return aim;
}

}  // namespace hairpin::ai
