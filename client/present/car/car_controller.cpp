#include "client/present/car/car_controller.hpp"

namespace hairpin::present {
namespace {

/// How much each surface shakes the driver.
constexpr std::array<float, track::surface_traits.size()> roughness{0,     0.55F, 0.2F,  0.3F,
                                                                    0.45F, 0.2F,  0.08F, 0.25F};

}  // namespace

physics::PackedControls CarController::next_tick(const PlayerInput& player) {
  using input::Action;
  const input::ActionStates& actions = player.actions;
  car::Controls controls;
  controls.set(car::Button::anti_lock, player.aids.anti_lock);
  controls.set(car::Button::traction_control, player.aids.traction_control);
  controls.set(car::Button::steering_assist, player.aids.steering);
  controls.set_steer(steer_.step(actions[Action::steer_left], actions[Action::steer_right],
                                 physics::tick_seconds));
  controls.set_throttle(throttle_.step(actions[Action::throttle], {}, physics::tick_seconds));
  controls.set_brake(brake_.step(actions[Action::brake], {}, physics::tick_seconds));
  controls.set(car::Button::handbrake, actions[Action::handbrake].held());
  controls.set(car::Button::reset, actions[Action::reset].held());
  const bool up = actions[Action::shift_up].held();
  const bool down = actions[Action::shift_down].held();
  manual_gears_ = (manual_gears_ || up || down) && !actions[Action::automatic].held();
  controls.set(car::Button::manual_gears, manual_gears_);
  controls.set(car::Button::shift_up, up);
  controls.set(car::Button::shift_down, down);
  return controls;
}

input::Forces forces_of(const car::Car& body) {
  const car::Settings& settings = body.settings();
  const car::State& car = body.state();
  const car::Readings& readings = body.readings();
  const car::AxleSettings& front = settings.axles[0];
  const Vec3 travel =
      car.velocity + glm::cross(car.angular_velocity, car.pose.forward() * front.position);
  const float slip = (std::atan2(glm::dot(travel, car.pose.left()),
                                 std::abs(glm::dot(travel, car.pose.forward()))) -
                      car.steer_angle) /
                     front.tyre.peak_slip_angle;
  const float trail = glm::mix(1.0F, 0.45F, glm::smoothstep(0.8F, 2.5F, std::abs(slip)));
  const float pace = glm::smoothstep(1.0F, 10.0F, car.speed());

  input::Forces forces;
  for (int wheel = 0; wheel < car::wheel_count; ++wheel) {
    const car::WheelReading& reading = readings.wheels.at(wheel);
    const float load = reading.load / settings.rest_load(wheel);
    if (wheel < 2) {
      forces.wheel += 0.33F * pace * load * track::traits(reading.surface).grip * trail *
                      std::tanh(1.5F * slip);
    }
    if (load > 0) {
      forces.thump =
          std::max(forces.thump, pace * roughness.at(static_cast<std::size_t>(reading.surface)));
      forces.buzz = std::max(forces.buzz, 0.5F * pace * glm::smoothstep(1.0F, 2.5F, reading.slip));
    }
  }
  forces.thump += readings.impact_speed / 6;
  return forces.clamped();
}

}  // namespace hairpin::present
