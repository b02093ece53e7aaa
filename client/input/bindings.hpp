#pragma once

// Which control of which device does what.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/input/actions.hpp"
#include "core/base/json.hpp"

namespace hairpin::input {

inline constexpr std::string_view keyboard = "keyboard";
inline constexpr std::string_view mouse = "mouse";
inline constexpr std::string_view gamepad = "gamepad";  ///< Any gamepad that SDL has a mapping for.
inline constexpr std::string_view headset = "headset";  ///< A headset's two controllers.

/// A key, button or axis. docs/formats.md lists their names.
struct Control {
  std::string device;  ///< One of the four above, or a wheel's or a joystick's own name.
  std::string name;

  bool is_axis() const;
  bool operator==(const Control&) const = default;
  bool operator<(const Control& other) const {
    return std::tie(device, name) < std::tie(other.device, other.name);
  }
};

/// Reads names that were typed, in any letter case. Empty if there can be no such control.
std::optional<Control> control_named(std::string_view device, std::string_view name);

/// Axes are from -1 to 1, and a button that is down is 1. What is missing is at rest.
using Readings = std::map<Control, float>;

struct Binding {
  Control control;
  float rest = 0;       ///< An axis's reading when it is left alone.
  float full = 1;       ///< Its reading at full travel.
  float dead_zone = 0;  ///< The share of that travel that does nothing.
  float curve = 1;      ///< The remaining share is raised to this power.
  bool inverted = false;
  float ramp = 0;  ///< Seconds that a button takes to reach full.

  /// How hard the action is asked for, from 0 to 1.
  float value(const Readings& readings) const;
  bool operator==(const Binding&) const = default;
};

inline constexpr std::size_t most_bindings = 6;  ///< For one action.

struct Bindings : PerAction<std::vector<Binding>> {
  /// Takes the control from any other action that it would now also work, and gives an axis's other
  /// half to the opposite action. Returns the actions that lost it.
  std::vector<Action> bind(Action action, const Binding& binding);
};

Bindings default_bindings();

/// The ramp that a button starts with when it is bound to `action`, in seconds.
float usual_ramp(Action action);

ActionStates read_actions(const Bindings& bindings, const Readings& readings);

/// What the screen calls a control, such as "W", "Left stick" or "Axis 2".
std::string title_of(const Control& control);

/// The first control of `device` that works `action`, or else of any. Empty if it is unbound.
std::string prompt_for(const Bindings& bindings, Action action, std::string_view device);

inline constexpr int bindings_version = 2;

Json bindings_to_json(const Bindings& bindings);
/// An action that the file lacks has its defaults.
Bindings bindings_from_json(const JsonView& json);

}  // namespace hairpin::input
