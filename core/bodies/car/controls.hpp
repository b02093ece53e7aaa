#pragma once

#include <cstdint>

#include "core/physics/controls.hpp"

namespace hairpin::car {

/// Stored in replays: never renumber.
enum class Button : std::uint8_t {
  handbrake,  ///< Also opens the clutch.
  reset,
  anti_lock,
  traction_control,
  steering_assist,
  manual_gears,
  shift_up,
  shift_down,
};

/// All that a driver, human or not, can do in one tick.
class Controls {
 public:
  /// Nothing pressed, with the three driving aids on.
  static Controls assisted() {
    Controls controls;
    for (const Button aid :
         {Button::anti_lock, Button::traction_control, Button::steering_assist}) {
      controls.set(aid, true);
    }
    return controls;
  }

  float steer() const { return steer_.get(); }  ///< -1 is full right, and 1 full left.
  float throttle() const { return throttle_.get(); }
  float brake() const { return brake_.get(); }
  bool held(Button button) const { return buttons_.held(button); }

  void set_steer(float value) { steer_.set(value); }
  void set_throttle(float value) { throttle_.set(value); }
  void set_brake(float value) { brake_.set(value); }
  void set(Button button, bool held) { buttons_.set(button, held); }

  bool asks_for_reset() const { return held(Button::reset); }
  bool uses_aids() const { return (buttons_.bits & assisted().buttons_.bits) != 0; }

  Controls without_aids() const {
    Controls bare = *this;
    bare.buttons_.bits = static_cast<std::uint8_t>(buttons_.bits & ~assisted().buttons_.bits);
    return bare;
  }

  Controls decayed() const {
    Controls next = *this;
    next.steer_.ease();
    next.throttle_.ease();
    next.brake_.ease();
    next.set(Button::reset, false);
    return next;
  }

  operator physics::PackedControls() const { return physics::pack(*this); }
  bool operator==(const Controls&) const = default;

  static void fields(auto& self, auto& visit) {
    visit(self.steer_, self.throttle_, self.brake_, self.buttons_);
  }

  static void rounded(auto& self, auto& figure) {
    self.steer_.round(figure, 256);
    self.throttle_.round(figure, 15);
    self.brake_.round(figure, 15);
    figure(self.buttons_.bits);
  }

 private:
  physics::Axis steer_;
  physics::Pedal throttle_;
  physics::Pedal brake_;
  physics::Buttons<Button> buttons_;
};

}  // namespace hairpin::car
