// What controls are called: in the bindings file, and on the screen.

#include <algorithm>

#include <SDL.h>

#include "client/input/bindings.hpp"
#include "core/base/text.hpp"

namespace hairpin::input {
namespace {

/// With each run of digits as one "N".
std::string shape_of(std::string_view name) {
  std::string shape;
  for (const char letter : name) {
    const bool is_digit = letter >= '0' && letter <= '9';
    if (!is_digit || !shape.ends_with('N')) {
      shape += is_digit ? 'N' : letter;
    }
  }
  return shape;
}

}  // namespace

bool Control::is_axis() const {
  constexpr std::array<std::string_view, 8> of_gamepads{
      "leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger", "tilt", "pitch"};
  if (device == headset) {
    return name == "wheel" || name.ends_with("trigger") || name.ends_with(" x") ||
           name.ends_with(" y");
  }
  return device == gamepad ? std::ranges::count(of_gamepads, name) > 0 : name.starts_with("axis ");
}

std::optional<Control> control_named(std::string_view device, std::string_view name) {
  const std::string kind = lower_case(trimmed(device));
  const Control control{kind == keyboard || kind == mouse || kind == gamepad || kind == headset
                            ? kind
                            : std::string(device),
                        lower_case(trimmed(name))};
  const auto if_among = [&](std::initializer_list<std::string_view> shapes) {
    return std::ranges::count(shapes, shape_of(control.name)) > 0 ? std::optional(control)
                                                                  : std::nullopt;
  };
  if (!is_printable(control.name)) {
    return std::nullopt;
  }
  if (kind == keyboard) {
    const SDL_Scancode key = SDL_GetScancodeFromName(control.name.c_str());
    return key == SDL_SCANCODE_UNKNOWN ? if_among({"key N"})
                                       : Control{kind, SDL_GetScancodeName(key)};
  }
  if (kind == gamepad) {
    const bool is_button = SDL_GameControllerGetButtonFromString(control.name.c_str()) >= 0;
    return is_button || control.is_axis() ? std::optional(control) : std::nullopt;
  }
  if (kind == headset) {
    return if_among({"left trigger", "right trigger", "left stick x", "left stick y",
                     "right stick x", "right stick y", "wheel", "left stick", "right stick",
                     "left grip", "right grip", "a", "b", "x", "y", "menu"});
  }
  return kind == mouse ? if_among({"button N", "wheel up", "wheel down", "axis x", "axis y"})
                       : if_among({"button N", "axis N", "hat N up", "hat N down", "hat N left",
                                   "hat N right"});
}

std::string title_of(const Control& control) {
  static const std::map<std::string, std::string> of_gamepads{{"a", "(A)"},
                                                              {"b", "(B)"},
                                                              {"x", "(X)"},
                                                              {"y", "(Y)"},
                                                              {"leftx", "Left stick"},
                                                              {"lefty", "Left stick"},
                                                              {"rightx", "Right stick"},
                                                              {"righty", "Right stick"},
                                                              {"lefttrigger", "LT"},
                                                              {"righttrigger", "RT"},
                                                              {"leftshoulder", "LB"},
                                                              {"rightshoulder", "RB"},
                                                              {"leftstick", "L3"},
                                                              {"rightstick", "R3"},
                                                              {"dpup", "D-pad up"},
                                                              {"dpdown", "D-pad down"},
                                                              {"dpleft", "D-pad left"},
                                                              {"dpright", "D-pad right"}};
  if (control.device == gamepad && of_gamepads.contains(control.name)) {
    return of_gamepads.at(control.name);
  }
  std::string title = control.device == mouse ? "mouse " + control.name : control.name;
  if (control.device == headset) {
    return "VR " + title;
  }
  if (!title.empty()) {
    title.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(title.front())));
  }
  return title;
}

}  // namespace hairpin::input
