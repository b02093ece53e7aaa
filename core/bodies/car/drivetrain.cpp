#include "core/bodies/car/drivetrain.hpp"

#include "core/physics/time_step.hpp"

namespace hairpin::car {
namespace {

constexpr float rpm_per_radian = 30 / pi;
constexpr float standstill = 0.6F;  // m/s
constexpr int ticks_to_reverse = 12;
constexpr float broken_torque_loss = 0.6F;

void choose_direction(State& state) {
  const Controls& controls = state.controls;
  const float speed = state.forward_speed();
  const bool asks = controls.brake() > 0.3F && controls.throttle() == 0 && speed < standstill &&
                    !controls.held(Button::handbrake);
  state.reverse_ticks =
      static_cast<std::uint8_t>(asks ? std::min(state.reverse_ticks + 1, ticks_to_reverse) : 0);
  if (state.reverse_ticks == ticks_to_reverse) {
    state.gear = -1;
  } else if (state.gear < 0 && controls.throttle() > 0 && speed > -standstill) {
    state.gear = 1;
  }
}

/// Goes by road speed, so that spinning or locked wheels do not cause a change. A change down
/// that would over-rev the engine is refused.
void choose_gear(const Settings& car, State& state) {
  const auto revs_in = [&](int gear) {
    return state.forward_speed() / car.wheel_radius * car.gearbox.ratio(gear) * rpm_per_radian /
           car.engine.limit_rpm;
  };
  const Controls& controls = state.controls;
  const bool manual = controls.held(Button::manual_gears);
  const bool up =
      manual ? controls.held(Button::shift_up) && !state.shift_held : revs_in(state.gear) > 0.945F;
  const bool down = !manual || (controls.held(Button::shift_down) && !state.shift_held);
  state.shift_held = controls.held(Button::shift_up) || controls.held(Button::shift_down);
  if (up && state.gear < car.gearbox.top_gear()) {
    ++state.gear;
    state.shift_ticks = static_cast<std::uint8_t>(
        std::lround(car.gearbox.shift_seconds * physics::ticks_per_second));
  } else if (down && state.gear > 1 && revs_in(state.gear - 1) < (manual ? 1 : 0.86F)) {
    --state.gear;
  }
}

}  // namespace

Drive run_drivetrain(const Settings& car, State& state) {
  choose_direction(state);
  if (state.shift_ticks > 0) {
    --state.shift_ticks;
  } else if (state.gear > 0) {
    choose_gear(car, state);
  }

  const EngineSettings& engine = car.engine;
  const bool reversing = state.gear < 0;
  const float throttle = reversing ? state.controls.brake() : state.controls.throttle();
  const float ratio = car.gearbox.ratio(state.gear);
  Drive drive;
  drive.brake = reversing ? state.controls.throttle() : state.controls.brake();
  if (state.controls.held(Button::handbrake)) {
    const float free_rpm = glm::mix(engine.idle_rpm, 0.9F * engine.limit_rpm, throttle);
    state.rpm = approach(state.rpm, free_rpm, 1.5F * engine.limit_rpm * physics::tick_seconds);
    return drive;
  }

  float wheel_rpm = 0;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    wheel_rpm += state.wheel_spin[wheel] * car.axle_of(wheel).drive_share / 2;
  }
  wheel_rpm *= ratio * rpm_per_radian;
  const float slipping_rpm = glm::mix(engine.idle_rpm, engine.launch_rpm, throttle);
  state.rpm = std::clamp(wheel_rpm, slipping_rpm, engine.limit_rpm);
  if (state.shift_ticks > 0) {
    return drive;
  }
  drive.torque = throttle * engine.torque_at(state.rpm) * ratio * car.gearbox.efficiency *
                 (1 - broken_torque_loss * state.damage);
  drive.fastest_spin = engine.limit_rpm / rpm_per_radian / std::abs(ratio);
  if (wheel_rpm >= slipping_rpm) {
    drive.engine_braking =
        (1 - throttle) * engine.braking_torque * state.rpm / engine.limit_rpm * std::abs(ratio);
    drive.inertia = engine.inertia * square(ratio);
  }
  return drive;
}

}  // namespace hairpin::car
