#pragma once

// Private to this folder.

#include <memory>
#include <set>

#include <SDL.h>

#include "client/input/bindings.hpp"
#include "client/input/forces.hpp"
#include "core/maths/geometry.hpp"

namespace hairpin::input {

/// A gamepad, a wheel, a set of pedals, or anything else that SDL calls a joystick.
class Joystick {
 public:
  explicit Joystick(int index);
  Joystick(const Joystick&) = delete;
  Joystick& operator=(const Joystick&) = delete;
  ~Joystick();

  const std::string& name() const { return name_; }
  bool is_gamepad() const { return pad_ != nullptr; }
  /// The name that bindings give this device.
  std::string device() const { return is_gamepad() ? std::string(gamepad) : name_; }

  /// Of two gamepads, the one whose axis is further from rest counts.
  void read(Readings& readings);
  void sense(const SDL_ControllerSensorEvent& event);

  /// Turns a wheel that has a motor, and otherwise rumbles. Either stops by itself within half a
  /// second, so a game that hangs leaves no force behind.
  void feel(const Forces& forces);

 private:
  void read_gamepad(Readings& readings) const;

  std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> stick_;
  std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> pad_;
  std::unique_ptr<SDL_Haptic, decltype(&SDL_HapticClose)> motor_;
  int effect_ = -1;
  std::string name_;
  std::set<int> moved_axes_;
  std::optional<Vec3> up_;       ///< In SDL's axes for the pad: right, up, and toward the player.
  std::uint64_t turned_at_ = 0;  ///< ms
  Forces felt_;
};

}  // namespace hairpin::input
