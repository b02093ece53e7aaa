#include "core/sim/footwork.hpp"

#include "core/sim/time_step.hpp"

namespace hairpin::sim {

void step_about(const CarSettings& fighter, const track::Track& track, const Modifiers& modifiers,
                CarState& state) {
  constexpr float acceleration = 14;    // m/s²
  constexpr float fastest_turn = 5;     // rad/s
  constexpr float sideways = 0.75F;     // Of the pace forward; and backward.
  constexpr float highest_step = 0.3F;  // m
  const Controls& controls = state.controls;
  const Vec2 at(state.pose.position);
  const Vec2 forward(state.pose.forward());
  Vec2 wish(controls.throttle() - controls.brake(), controls.steer());
  wish *= Vec2(wish.x > 0 ? 1 : sideways, sideways) / std::max(glm::length(wish), 1.0F);
  const Vec2 wanted = fighter.fighter.value().pace * (wish.x * forward + wish.y * left_of(forward));
  const Vec2 change = wanted - Vec2(state.velocity);
  const Vec2 velocity =
      Vec2(state.velocity) +
      change * std::min(acceleration * tick_seconds / (glm::length(change) + 1e-6F), 1.0F);
  const Vec2 next = glm::clamp(at + velocity * tick_seconds, glm::min(track.terrain.corner, at),
                               glm::max(track.terrain.far_corner(), at));
  const float feet = state.pose.position.z - fighter.mass_height;
  const float rise = track.ground_below(Vec3(next, feet), highest_step).height - feet;
  state.velocity = {(next - at) / tick_seconds, std::clamp(rise / tick_seconds, -6.0F, 3.0F)};
  const float turn = modifiers.faces ? angle_between(forward, *modifiers.faces - at) : 0;
  state.angular_velocity = std::clamp(12 * turn, -fastest_turn, fastest_turn) * z_axis;
}

}  // namespace hairpin::sim
