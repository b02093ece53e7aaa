#include "core/bodies/car/car.hpp"

#include <algorithm>

#include "core/bodies/car/dynamics.hpp"

namespace hairpin::car {
namespace {

void rounded_figures(auto& state, auto& figure) {
  figure(state.steer_angle, 256);
  figure(state.rpm, 1.0F / 64);
  Controls::rounded(state.controls, figure);
  figure(state.gear);
  figure(state.damage, 32);
}

physics::ControlScheme make_scheme() {
  Controls seized;
  seized.set(Button::handbrake, true);
  seized.set_brake(0.6F);
  physics::ControlScheme scheme = physics::scheme_for<Controls>();
  scheme.seized = seized;
  scheme.without_aids = [](physics::PackedControls packed) -> physics::PackedControls {
    return physics::unpack<Controls>(packed).without_aids();
  };
  return scheme;
}

}  // namespace

physics::Gauges Car::gauges() const {
  const State& car = state();
  return {car.steer_angle, car.controls.throttle(), car.controls.brake(), car.rpm, car.gear};
}

bool Car::is_grounded() const {
  return std::ranges::all_of(readings().wheels,
                             [](const WheelReading& wheel) { return wheel.load > 0; });
}

const physics::ControlScheme& Car::control_scheme() const {
  static const physics::ControlScheme scheme = make_scheme();
  return scheme;
}

void Car::advance(const track::Track& track, const physics::Conditions& conditions) {
  apply_forces(settings(), track, conditions, state(), readings());
}

void Car::put_at(const Pose& pose) {
  state() = at_rest(settings(), pose);
}

bool Car::is_possible() const {
  const State& car = state();
  const bool has_gear =
      car.gear == -1 || (car.gear >= 1 && car.gear <= settings().gearbox.top_gear());
  return car.is_possible() && has_gear && std::abs(car.steer_angle) < pi &&
         std::abs(car.rpm) < 1e6F &&
         std::ranges::all_of(car.wheel_spin, [](float spin) { return std::abs(spin) < 1e5F; });
}

void Car::guess_wheel_spin() {
  state().wheel_spin.fill(state().forward_speed() / settings().wheel_radius);
}

void Car::write_rounded(FigureWriter& figure) const {
  rounded_figures(state(), figure);
}

void Car::read_rounded(FigureReader& figure) {
  State& car = state();
  rounded_figures(car, figure);
  // A lever that is held has changed gear already, and must not change it again.
  car.shift_held = car.controls.held(Button::shift_up) || car.controls.held(Button::shift_down);
  guess_wheel_spin();
}

void Car::reenact(const physics::Gauges& gauges, const physics::Posture& /*posture*/,
                  const track::Track& track) {
  State& car = state();
  car.steer_angle = gauges.steer_angle;
  car.rpm = gauges.rpm;
  car.gear = static_cast<std::int8_t>(gauges.gear);
  car.controls.set_throttle(gauges.throttle);
  car.controls.set_brake(gauges.brake);
  guess_wheel_spin();

  const Settings& own = settings();
  const float droop = -0.1F * own.scale;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Vec3 hub = car.pose.to_world(own.hub(wheel));
    const track::Ground ground = track.ground_below(hub, own.mass_height);
    const float compression = ground.height + own.wheel_radius - hub.z;
    const AxleSettings& axle = own.axle_of(wheel);
    readings().wheels.at(wheel) = {std::clamp(compression, droop, axle.bump_travel),
                                   compression > droop ? own.rest_load(wheel) : 0,
                                   car.slide_angle() / axle.tyre.peak_slip_angle, ground.surface};
  }
}

}  // namespace hairpin::car
