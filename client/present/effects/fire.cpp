#include "client/present/effects/fire.hpp"

namespace hairpin::present {

void burn(const SceneFrame& step, Vec3 at, Vec3 velocity, float scale) {
  constexpr float seen_within = 220;  // m
  if (glm::distance(at, step.eye()) < seen_within) {
    step.particles.emit("fire", 30 * step.seconds, at, at + 0.2F * scale * z_axis, velocity, scale);
    step.particles.emit("smoke", 6 * step.seconds * step.density, at + scale * z_axis,
                        at + 1.4F * scale * z_axis, velocity + scale * z_axis, scale);
  }
}

void light_fire(const SceneFrame& frame, Vec3 at, float scale, bool fixed) {
  constexpr Vec3 flame_colour{1, 0.42F, 0.1F};
  const float dark = frame.scene.daylight.lamps;
  const float flicker = 0.7F + 0.6F * scenery::patchiness({9 * frame.clock, at.x + at.y});
  if (dark > 0) {
    frame.scene.lights.push_back({at + 0.7F * scale * z_axis, 17,
                                  55 * std::pow(scale, 1.5F) * flicker * dark * flame_colour,
                                  -z_axis, -1, fixed});
    frame.add_glow(at + 0.5F * scale * z_axis, 2 * std::sqrt(scale),
                   0.4F * flicker * dark * flame_colour);
  }
}

}  // namespace hairpin::present
