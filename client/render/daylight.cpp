#include "client/render/daylight.hpp"

namespace hairpin::render {

Daylight daylight_at(rules::TimeOfDay time) {
  constexpr float latitude = glm::radians(50.0F);
  constexpr float lowest_light = 0.12F;  // Lower, and shadows outrun their maps.
  const float hour_angle = glm::radians(static_cast<float>(time.minutes) / 4 - 180);
  const Vec3 sun(-std::sin(hour_angle), -std::cos(hour_angle) * std::sin(latitude),
                 std::cos(hour_angle) * std::cos(latitude));
  const float high = glm::smoothstep(0.05F, 0.45F, sun.z);
  const Vec3 sunlight = glm::mix(Vec3(2.9F, 1.35F, 0.5F), Vec3(2.05F, 1.82F, 1.48F), high);
  const Vec3 moonlight(0.2F, 0.27F, 0.46F);
  const Vec3 day_sky = glm::mix(Vec3(1.0F, 0.6F, 0.46F), Vec3(1), high);
  const Vec3 night_sky(0.016F, 0.02F, 0.04F);

  Vec3 toward_light = sun.z > 0 ? sun : -sun;
  toward_light.z = std::max(toward_light.z, lowest_light);
  return {glm::normalize(toward_light),
          (sun.z > 0 ? sunlight : moonlight) * glm::smoothstep(0.0F, 0.06F, std::abs(sun.z)),
          glm::mix(night_sky, day_sky, glm::smoothstep(-0.2F, 0.1F, sun.z))};
}

}  // namespace hairpin::render
