#include "core/sim/tyre.hpp"

namespace hairpin::sim {

float peak_force(const TyreSettings& tyre, float load, float rest_load) {
  const float extra_load = std::min(load / rest_load - 1, 3.0F);
  return load * tyre.peak_friction * (1 - tyre.load_sensitivity * extra_load);
}

Vec2 peak_slide(const TyreSettings& tyre, float road_speed) {
  // Slip is a ratio to road speed, which has no meaning at rest.
  constexpr float slowest = 3;  // m/s
  return Vec2(tyre.peak_slip_ratio, tyre.peak_slip_angle) * std::max(std::abs(road_speed), slowest);
}

float grip_per_slip(const TyreSettings& tyre, Vec2 slip) {
  const float size = glm::length(slip);
  if (size <= 1) {
    return 2 - size;
  }
  const float fade = 1 / (1 + 0.25F * square(size - 1));
  return glm::mix(tyre.sliding_share, 1.0F, fade) / size;
}

}  // namespace hairpin::sim
