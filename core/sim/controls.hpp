#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/sim/sword.hpp"

namespace hairpin::sim {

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

/// All that a driver, human or not, can do in one tick. Held as integers, so that what is sent,
/// stepped and recorded is the same to the bit, and every value is in range.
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

  /// -1 is full right, 1 full left.
  float steer() const { return std::clamp(static_cast<float>(steer_) / steer_steps, -1.0F, 1.0F); }
  float throttle() const { return static_cast<float>(throttle_) / pedal_steps; }
  float brake() const { return static_cast<float>(brake_) / pedal_steps; }
  bool held(Button button) const { return (buttons_ & bit(button)) != 0; }
  bool uses_aids() const { return (buttons_ & assisted().buttons_) != 0; }

  void set_steer(float value) { steer_ = quantise<std::int16_t>(value, -1, steer_steps); }
  void set_throttle(float value) { throttle_ = quantise<std::uint8_t>(value, 0, pedal_steps); }
  void set_brake(float value) { brake_ = quantise<std::uint8_t>(value, 0, pedal_steps); }
  void set(Button button, bool held) {
    buttons_ = static_cast<std::uint8_t>(held ? buttons_ | bit(button) : buttons_ & ~bit(button));
  }

  /// The stand-in for an input that did not arrive: this one, a step nearer to hands off.
  Controls decayed() const {
    Controls next = *this;
    next.steer_ = static_cast<std::int16_t>(steer_ * 15 / 16);
    next.throttle_ = static_cast<std::uint8_t>(throttle_ * 15 / 16);
    next.brake_ = static_cast<std::uint8_t>(brake_ * 15 / 16);
    next.set(Button::reset, false);
    return next;
  }

  bool operator==(const Controls&) const = default;

  /// Only a duel has a use for it, and so it is sent and recorded apart from the `fields`.
  SwordOrder sword;

  static void fields(auto& self, auto& visit) {
    visit(self.steer_, self.throttle_, self.brake_, self.buttons_);
  }

 private:
  static constexpr float steer_steps = 2047;
  static constexpr float pedal_steps = 255;

  static unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }

  template <class T>
  static T quantise(float value, float low, float steps) {
    return static_cast<T>(std::isnan(value) ? 0
                                            : std::lround(std::clamp(value, low, 1.0F) * steps));
  }

  std::int16_t steer_ = 0;
  std::uint8_t throttle_ = 0;
  std::uint8_t brake_ = 0;
  std::uint8_t buttons_ = 0;
};

}  // namespace hairpin::sim
