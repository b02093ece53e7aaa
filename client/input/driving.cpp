#include "client/input/driving.hpp"

#include "core/base/geometry.hpp"
#include "core/sim/time_step.hpp"

namespace hairpin::input {

sim::Controls Driving::next_tick(const Hands& hands, Aids aids) {
  constexpr float turn_in_rate = 3.5F;  // Full locks a second.
  constexpr float return_rate = 7;
  const auto wanted = static_cast<float>(hands.steer_keys);
  const bool returning = wanted == 0 || wanted * key_steer_ < 0;
  key_steer_ =
      approach(key_steer_, wanted, (returning ? return_rate : turn_in_rate) * sim::tick_seconds);

  sim::Controls controls;
  controls.set(sim::Button::anti_lock, aids.anti_lock);
  controls.set(sim::Button::traction_control, aids.traction_control);
  controls.set(sim::Button::steering_assist, aids.steering);
  // Half cubic, for finer steering near the middle of a short stick.
  controls.set_steer(key_steer_ + hands.stick * (1 + square(hands.stick)) / 2);
  controls.set_throttle(hands.throttle);
  controls.set_brake(hands.brake);
  controls.set(sim::Button::handbrake, hands.handbrake);
  controls.set(sim::Button::reset, hands.reset);
  manual_gears_ = (manual_gears_ || hands.shift_up || hands.shift_down) && !hands.automatic;
  controls.set(sim::Button::manual_gears, manual_gears_);
  controls.set(sim::Button::shift_up, hands.shift_up);
  controls.set(sim::Button::shift_down, hands.shift_down);
  return controls;
}

}  // namespace hairpin::input
