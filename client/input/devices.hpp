#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>

#include "client/input/bindings.hpp"
#include "client/input/forces.hpp"
#include "client/input/menu_input.hpp"

union SDL_Event;

namespace hairpin::input {

class Joystick;

/// The devices that one local player uses. By default, that is all of them.
struct DeviceSet {
  bool keyboard_and_mouse = true;               ///< A headset's controllers go with these.
  std::optional<std::set<int>> joysticks = {};  ///< By SDL's instance id. Empty for every joystick.
};

/// The keyboard, the mouse and every joystick, which may come and go. SDL must be running.
class Devices {
 public:
  Devices();
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;
  ~Devices();

  /// Takes each of SDL's events, and says what it means in a menu, if anything.
  std::optional<MenuAction> handle(const SDL_Event& event);

  /// Call once a frame, after the events. Repeats a joystick's direction that is being held, as a
  /// key repeats.
  std::optional<MenuAction> repeat();

  /// Call once a frame, before `read`.
  void take_from_headset(Readings readings);

  /// Call once a frame for each player. A button that was pressed and released since the last call
  /// still counts once, however slow the frame.
  Readings read(const DeviceSet& set = {});
  /// The buttons in the last reading that had gone down since the reading before it.
  const Readings& fresh() const { return fresh_; }

  /// Sends forces to the devices of `set` that are being driven with: the gamepad that was last
  /// used, and any wheel that steers.
  void feel(const Forces& forces, const Bindings& bindings, const DeviceSet& set = {});

  /// The device of `set` that was last used, by the name that bindings give it.
  std::string last_used(const DeviceSet& set = {}) const { return last_use(set).device; }
  std::vector<std::string> joystick_names() const;

 private:
  /// A source of input is a joystick's instance id, or this for the keyboard, mouse and headset.
  static constexpr int no_joystick = -1;

  struct Use {
    int source = no_joystick;
    std::string device{keyboard};
  };

  static bool has(const DeviceSet& set, int source);
  void note_use(int source, std::string_view device);
  Use last_use(const DeviceSet& set) const;
  void press(const Control& control, bool stays_down, int source = no_joystick);
  std::optional<MenuAction> handle_mouse(const SDL_Event& event);
  std::optional<MenuAction> handle_joystick(const SDL_Event& event);
  std::optional<MenuAction::Kind> handle_stick(int axis, float value);

  std::map<int, std::unique_ptr<Joystick>> joysticks_;  ///< By SDL's instance id.
  Readings held_;                                       ///< The keyboard's and the mouse's.
  Vec2 pointer_{-1};                                    ///< In pixels.
  std::map<int, Readings> tapped_;                      ///< By source.
  Readings fresh_;
  Readings of_headset_;
  std::map<int, int> stick_directions_;  ///< By axis.
  std::vector<Use> uses_;                ///< One for each source, with the most recent last.
  std::optional<MenuAction::Kind> held_direction_;
  std::uint64_t repeat_at_ = 0;  ///< ms
};

}  // namespace hairpin::input
