#include "client/present/slope/rider_controller.hpp"

namespace hairpin::present {

physics::PackedControls RiderController::next_tick(const PlayerInput& player) {
  using input::Action;
  const input::ActionStates& actions = player.actions;
  snowboard::Controls controls;
  controls.lean.set(
      lean_.step(actions[Action::steer_left], actions[Action::steer_right], physics::tick_seconds));
  controls.tuck.set(tuck_.step(actions[Action::throttle], {}, physics::tick_seconds));
  controls.brake.set(brake_.step(actions[Action::brake], {}, physics::tick_seconds));
  controls.buttons.set(snowboard::Button::crouch, actions[Action::handbrake].held());
  controls.buttons.set(snowboard::Button::reset, actions[Action::reset].held());
  controls.buttons.set(snowboard::Button::edge_assist, player.aids.steering);
  return controls;
}

input::Forces forces_of(const snowboard::Snowboard& body) {
  const snowboard::Readings& readings = body.readings();
  const float pace = readings.load > 0 ? glm::smoothstep(1.0F, 20.0F, body.state().speed()) : 0;
  return input::Forces{-0.4F * pace * body.state().edge, readings.impact_speed / 6,
                       0.5F * pace * glm::smoothstep(1.0F, 2.5F, readings.slip)}
      .clamped();
}

}  // namespace hairpin::present
