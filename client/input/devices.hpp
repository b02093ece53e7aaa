#pragma once

#include <map>
#include <memory>
#include <optional>

#include "client/input/bindings.hpp"
#include "client/input/forces.hpp"
#include "client/input/menu_input.hpp"

union SDL_Event;

namespace hairpin::input {

class Joystick;

/// The keyboard, the mouse and every joystick, which may come and go. SDL must be running.
class Devices {
 public:
  Devices();
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;
  ~Devices();

  /// Takes each of SDL's events, and says what it means in a menu, if anything.
  std::optional<MenuAction> handle(const SDL_Event& event);

  /// Once a frame, after the events: a joystick's direction that is being held, again, as a key's
  /// would come.
  std::optional<MenuAction> repeat();

  /// Once a frame, before `read`.
  void take_from_headset(Readings readings);

  /// A button that was pressed and released since the last call still counts once, however slow the
  /// frame.
  Readings read();
  /// Of the last reading, the buttons that had gone down since the one before.
  const Readings& fresh() const { return fresh_; }

  /// For the devices that are being driven with: the one last used, and any wheel that steers.
  void feel(const Forces& forces, const Bindings& bindings);

  /// As bindings name it.
  const std::string& last_used() const { return last_used_; }
  std::vector<std::string> joystick_names() const;

 private:
  void press(const Control& control, bool stays_down);
  std::optional<MenuAction> handle_mouse(const SDL_Event& event);
  std::optional<MenuAction> handle_joystick(const SDL_Event& event);
  std::optional<MenuAction::Kind> handle_stick(int axis, float value);

  std::map<int, std::unique_ptr<Joystick>> joysticks_;  ///< By SDL's instance id.
  Readings held_;                                       ///< Of the keyboard and the mouse.
  Vec2 pointer_{-1};                                    ///< In pixels.
  Readings tapped_;
  Readings fresh_;
  Readings of_headset_;
  std::map<int, int> stick_directions_;  ///< By axis.
  std::string last_used_{keyboard};
  int last_joystick_ = -1;
  std::optional<MenuAction::Kind> held_direction_;
  std::uint64_t repeat_at_ = 0;  ///< ms
};

}  // namespace hairpin::input
