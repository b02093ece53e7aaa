#include "core/bodies/fighter/fighter.hpp"

#include "core/physics/time_step.hpp"

namespace hairpin::fighter {
namespace {

physics::PackedControls with_lag(physics::PackedControls packed, int ticks) {
  auto controls = physics::unpack<Controls>(packed);
  controls.sword.lag = static_cast<std::uint8_t>(std::clamp(ticks, 0, UINT8_MAX));
  return controls;
}

physics::ControlScheme make_scheme() {
  physics::ControlScheme scheme = physics::scheme_for<Controls>();
  scheme.with_lag = with_lag;
  return scheme;
}

void rounded_figures(auto& state, auto& figure) {
  state.controls.step_left.round(figure, 256);
  state.controls.step_forward.round(figure, 15);
}

}  // namespace

Settings read_settings(const JsonView& json) {
  Settings fighter;
  fighter.mass = json["mass_kg"].real(0.5F, 40'000);
  fighter.size = {0.7F, 0.6F, 1.45F};
  fighter.clearance = 0.35F;
  fighter.mass_height = 1;
  fighter.pace = json["pace_m_s"].real(0.5F, 6);
  return fighter;
}

physics::Gauges Fighter::gauges() const {
  const float forward = state().controls.step_forward.get();
  return {.throttle = std::max(forward, 0.0F), .brake = std::max(-forward, 0.0F)};
}

const physics::ControlScheme& Fighter::control_scheme() const {
  static const physics::ControlScheme scheme = make_scheme();
  return scheme;
}

void Fighter::write_rounded(FigureWriter& figure) const {
  rounded_figures(state(), figure);
}

void Fighter::read_rounded(FigureReader& figure) {
  rounded_figures(state(), figure);
}

void Fighter::reenact(const physics::Gauges& gauges, const physics::Posture& /*posture*/,
                      const track::Track& /*track*/) {
  state().controls.step_forward.set(gauges.throttle - gauges.brake);
}

void Fighter::advance(const track::Track& track, const physics::Conditions& conditions) {
  State& state = this->state();
  constexpr float acceleration = 14;    // m/s²
  constexpr float fastest_turn = 5;     // rad/s
  constexpr float sideways = 0.75F;     // Share of the pace, sideways and backward.
  constexpr float highest_step = 0.3F;  // m
  const Controls& controls = state.controls;
  const Vec2 at(state.pose.position);
  const Vec2 forward(state.pose.forward());
  Vec2 wish(controls.step_forward.get(), controls.step_left.get());
  wish *= Vec2(wish.x > 0 ? 1 : sideways, sideways) / std::max(glm::length(wish), 1.0F);
  const Vec2 wanted = settings().pace * (wish.x * forward + wish.y * left_of(forward));
  const Vec2 change = wanted - Vec2(state.velocity);
  const Vec2 velocity =
      Vec2(state.velocity) +
      change * std::min(acceleration * physics::tick_seconds / (glm::length(change) + 1e-6F), 1.0F);
  const Vec2 next =
      glm::clamp(at + velocity * physics::tick_seconds, glm::min(track.terrain.corner, at),
                 glm::max(track.terrain.far_corner(), at));
  const float feet = state.pose.position.z - settings().mass_height;
  const float rise = track.ground_below(Vec3(next, feet), highest_step).height - feet;
  state.velocity = {(next - at) / physics::tick_seconds,
                    std::clamp(rise / physics::tick_seconds, -6.0F, 3.0F)};
  const std::optional<Vec2>& faces = conditions.modifiers.faces;
  const float turn = faces ? angle_between(forward, *faces - at) : 0;
  state.angular_velocity = std::clamp(12 * turn, -fastest_turn, fastest_turn) * z_axis;
}

}  // namespace hairpin::fighter
