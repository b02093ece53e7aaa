#include "client/input/driving.hpp"

#include "core/maths/geometry.hpp"
#include "core/sim/time_step.hpp"

namespace hairpin::input {

/// It comes back twice as fast as it goes out. Returns it, with what the real axes add.
float Driving::Ramp::step(const Push& more, const Push& less) {
  const float wanted = (more.button ? 1.0F : 0.0F) - (less.button ? 1.0F : 0.0F);
  if (wanted != 0) {
    seconds = (wanted > 0 ? more : less).ramp;
  }
  const float pace = wanted == 0 || wanted * value < 0 ? 2 : 1;
  value = approach(value, wanted, pace * sim::tick_seconds / std::max(seconds, 1e-3F));
  return value + more.axis - less.axis;
}

sim::Controls Driving::next_tick(const Hands& hands, Aids aids) {
  sim::Controls controls;
  controls.set(sim::Button::anti_lock, aids.anti_lock);
  controls.set(sim::Button::traction_control, aids.traction_control);
  controls.set(sim::Button::steering_assist, aids.steering);
  controls.set_steer(steer_.step(hands[Action::steer_left], hands[Action::steer_right]));
  controls.set_throttle(throttle_.step(hands[Action::throttle], {}));
  controls.set_brake(brake_.step(hands[Action::brake], {}));
  controls.set(sim::Button::handbrake, hands[Action::handbrake].held());
  controls.set(sim::Button::reset, hands[Action::reset].held());
  const bool up = hands[Action::shift_up].held();
  const bool down = hands[Action::shift_down].held();
  manual_gears_ = (manual_gears_ || up || down) && !hands[Action::automatic].held();
  controls.set(sim::Button::manual_gears, manual_gears_);
  controls.set(sim::Button::shift_up, up);
  controls.set(sim::Button::shift_down, down);
  return controls;
}

}  // namespace hairpin::input
