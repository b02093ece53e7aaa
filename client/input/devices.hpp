#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>

#include "client/input/driving.hpp"
#include "client/input/menu_input.hpp"

union SDL_Event;

namespace hairpin::input {

/// The keyboard, the mouse and every gamepad, which may come and go. SDL must be running.
class Devices {
 public:
  Devices();
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;
  ~Devices();

  /// Takes each of SDL's events, and says what it means in a menu, if anything.
  std::optional<MenuAction> handle(const SDL_Event& event);

  /// A key that was pressed and released since the last call still counts once, however slow the
  /// frame.
  Hands read_hands();

 private:
  class Gamepad;

  std::optional<MenuAction> handle_stick(int axis, float value);

  std::map<int, std::unique_ptr<Gamepad>> gamepads_;  ///< By SDL's instance id.
  std::set<int> held_keys_;
  std::set<int> tapped_keys_;
  std::map<int, int> stick_directions_;  ///< By axis.
};

}  // namespace hairpin::input
