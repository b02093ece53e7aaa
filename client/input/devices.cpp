#include "client/input/devices.hpp"

#include <utility>

#include <fmt/core.h>

#include "client/input/joystick.hpp"

namespace hairpin::input {
namespace {

using Kind = MenuAction::Kind;

std::optional<Kind> look_up(const std::map<int, Kind>& meanings, int code) {
  const auto found = meanings.find(code);
  return found == meanings.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Kind> key_meaning(const SDL_KeyboardEvent& key) {
  if (key.keysym.sym == SDLK_TAB) {
    return (key.keysym.mod & KMOD_SHIFT) != 0 ? Kind::previous : Kind::next;
  }
  const auto repeating = look_up({{SDLK_UP, Kind::up},
                                  {SDLK_DOWN, Kind::down},
                                  {SDLK_LEFT, Kind::left},
                                  {SDLK_RIGHT, Kind::right},
                                  {SDLK_BACKSPACE, Kind::erase}},
                                 key.keysym.sym);
  return repeating || key.repeat != 0 ? repeating
                                      : look_up({{SDLK_RETURN, Kind::accept},
                                                 {SDLK_KP_ENTER, Kind::accept},
                                                 {SDLK_ESCAPE, Kind::back}},
                                                key.keysym.sym);
}

std::optional<Kind> button_meaning(int button) {
  return look_up({{SDL_CONTROLLER_BUTTON_DPAD_UP, Kind::up},
                  {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Kind::down},
                  {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Kind::left},
                  {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Kind::right},
                  {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Kind::next},
                  {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Kind::previous},
                  {SDL_CONTROLLER_BUTTON_A, Kind::accept},
                  {SDL_CONTROLLER_BUTTON_B, Kind::back},
                  {SDL_CONTROLLER_BUTTON_X, Kind::erase}},
                 button);
}

/// Keys are named by position, so that W, A, S and D keep their shape on any layout.
Control key_control(const SDL_KeyboardEvent& key) {
  const std::string name = SDL_GetScancodeName(key.keysym.scancode);
  return {std::string(keyboard),
          name.empty() ? fmt::format("key {}", int{key.keysym.scancode}) : name};
}

Control mouse_control(const std::string& name) {
  return {std::string(mouse), name};
}

}  // namespace

Devices::Devices() = default;
Devices::~Devices() = default;

bool Devices::has(const DeviceSet& set, int source) {
  return source == no_joystick ? set.keyboard_and_mouse
                               : !set.joysticks || set.joysticks->contains(source);
}

void Devices::note_use(int source, std::string_view device) {
  std::erase_if(uses_, [&](const Use& use) { return use.source == source; });
  uses_.push_back({source, std::string(device)});
}

Devices::Use Devices::last_use(const DeviceSet& set) const {
  const auto last = std::find_if(uses_.rbegin(), uses_.rend(),
                                 [&](const Use& use) { return has(set, use.source); });
  return last == uses_.rend() ? Use() : *last;
}

void Devices::press(const Control& control, bool stays_down, int source) {
  tapped_[source][control] = 1;
  note_use(source, control.device);
  if (stays_down) {
    held_[control] = 1;
  }
}

std::optional<MenuAction> Devices::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN: {
      if (event.key.repeat == 0) {
        press(key_control(event.key), true);
      }
      const auto kind = key_meaning(event.key);
      return kind ? std::optional(MenuAction{*kind}) : std::nullopt;
    }
    case SDL_KEYUP:
      held_.erase(key_control(event.key));
      return std::nullopt;
    case SDL_TEXTINPUT:
      return MenuAction{Kind::type, event.text.text};
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
      return handle_mouse(event);
    case SDL_JOYDEVICEADDED:
      joysticks_[SDL_JoystickGetDeviceInstanceID(event.jdevice.which)] =
          std::make_unique<Joystick>(event.jdevice.which);
      if (joysticks_.rbegin()->second->is_gamepad()) {
        note_use(joysticks_.rbegin()->first, gamepad);
      }
      return std::nullopt;
    case SDL_JOYDEVICEREMOVED:
      joysticks_.erase(event.jdevice.which);
      held_direction_.reset();
      return std::nullopt;
    default:
      return event.type >= SDL_JOYAXISMOTION && event.type <= SDL_CONTROLLERSENSORUPDATE
                 ? handle_joystick(event)
                 : std::nullopt;
  }
}

std::optional<MenuAction> Devices::handle_mouse(const SDL_Event& event) {
  if (event.type == SDL_MOUSEWHEEL) {
    press(mouse_control(event.wheel.y > 0 ? "wheel up" : "wheel down"), false);
    return MenuAction{.kind = Kind::scroll, .pointer = pointer_, .notches = -event.wheel.y};
  }
  if (event.type == SDL_MOUSEMOTION) {
    glm::ivec2 size(1);
    SDL_GetWindowSize(SDL_GetWindowFromID(event.motion.windowID), &size.x, &size.y);
    pointer_ = {event.motion.x, event.motion.y};
    const Vec2 across = glm::clamp(2.0F * pointer_ / Vec2(size) - 1.0F, -1.0F, 1.0F);
    held_[mouse_control("axis x")] = across.x;
    held_[mouse_control("axis y")] = across.y;
    return MenuAction{
        Kind::point, {}, pointer_, false, (event.motion.state & SDL_BUTTON_LMASK) != 0};
  }
  const Control button = mouse_control(fmt::format("button {}", event.button.button));
  if (event.type == SDL_MOUSEBUTTONUP) {
    held_.erase(button);
    return std::nullopt;
  }
  press(button, true);
  return MenuAction{event.button.button == SDL_BUTTON_LEFT ? Kind::click : Kind::point,
                    {},
                    Vec2(event.button.x, event.button.y)};
}

/// Every such event starts with the joystick's id. A wheel works menus by its hat and two buttons.
std::optional<MenuAction> Devices::handle_joystick(const SDL_Event& event) {
  const auto found = joysticks_.find(event.jbutton.which);
  if (found == joysticks_.end()) {
    return std::nullopt;
  }
  Joystick& joystick = *found->second;
  std::optional<Kind> kind;
  if (event.type == SDL_CONTROLLERBUTTONUP ||
      (!joystick.is_gamepad() && event.type == SDL_JOYHATMOTION)) {
    held_direction_.reset();
  }
  if (event.type == SDL_CONTROLLERSENSORUPDATE) {
    joystick.sense(event.csensor);
  } else if (joystick.is_gamepad() && event.type == SDL_CONTROLLERAXISMOTION) {
    kind = handle_stick(event.caxis.axis, static_cast<float>(event.caxis.value) / INT16_MAX);
  } else if (joystick.is_gamepad() && event.type == SDL_CONTROLLERBUTTONDOWN) {
    const auto button = static_cast<SDL_GameControllerButton>(event.cbutton.button);
    press({joystick.device(), SDL_GameControllerGetStringForButton(button)}, false, found->first);
    kind = button_meaning(button);
  } else if (!joystick.is_gamepad() && event.type == SDL_JOYBUTTONDOWN) {
    press({joystick.device(), fmt::format("button {}", event.jbutton.button)}, false, found->first);
    kind = look_up({{0, Kind::accept}, {1, Kind::back}}, event.jbutton.button);
  } else if (!joystick.is_gamepad() && event.type == SDL_JOYHATMOTION) {
    kind = look_up({{SDL_HAT_UP, Kind::up},
                    {SDL_HAT_DOWN, Kind::down},
                    {SDL_HAT_LEFT, Kind::left},
                    {SDL_HAT_RIGHT, Kind::right}},
                   event.jhat.value);
  }
  if (!kind) {
    return std::nullopt;
  }
  note_use(found->first, joystick.device());
  held_direction_ = *kind <= Kind::right ? kind : std::nullopt;
  repeat_at_ = SDL_GetTicks64() + 450;
  return MenuAction{.kind = *kind, .keyless = true};
}

std::optional<MenuAction> Devices::repeat() {
  if (!held_direction_ || SDL_GetTicks64() < repeat_at_) {
    return std::nullopt;
  }
  repeat_at_ = SDL_GetTicks64() + 90;
  return MenuAction{.kind = *held_direction_, .keyless = true};
}

/// Each push of the stick is one step. The stick must come well back before the next.
std::optional<Kind> Devices::handle_stick(int axis, float value) {
  int& direction = stick_directions_[axis];
  if (std::abs(value) < 0.3F && std::exchange(direction, 0) != 0) {
    held_direction_.reset();
  }
  const int pushed = value > 0 ? 1 : -1;
  if (axis > SDL_CONTROLLER_AXIS_LEFTY || std::abs(value) < 0.6F ||
      std::exchange(direction, pushed) == pushed) {
    return std::nullopt;
  }
  if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
    return pushed > 0 ? Kind::right : Kind::left;
  }
  return pushed > 0 ? Kind::down : Kind::up;
}

void Devices::take_from_headset(Readings readings) {
  for (const auto& [control, reading] : readings) {
    if (std::abs(reading - of_headset_[control]) > 0.5F) {
      note_use(no_joystick, headset);
    }
  }
  of_headset_ = std::move(readings);
}

Readings Devices::read(const DeviceSet& set) {
  Readings readings;
  if (set.keyboard_and_mouse) {
    readings = held_;
    readings.insert(of_headset_.begin(), of_headset_.end());
  }
  fresh_.clear();
  for (auto& [source, taps] : tapped_) {
    if (has(set, source)) {
      fresh_.merge(std::exchange(taps, {}));
    }
  }
  readings.insert(fresh_.begin(), fresh_.end());
  for (const auto& [id, joystick] : joysticks_) {
    if (has(set, id)) {
      joystick->read(readings);
    }
  }
  return readings;
}

void Devices::feel(const Forces& forces, const Bindings& bindings, const DeviceSet& set) {
  for (const auto& [id, joystick] : joysticks_) {
    if (!has(set, id)) {
      continue;
    }
    const std::string device = joystick->device();
    const bool steers = std::ranges::any_of(bindings[Action::steer_left], [&](const Binding& each) {
      return each.control.device == device;
    });
    const bool in_hand = !joystick->is_gamepad() || last_use(set).source == id;
    joystick->feel(steers && in_hand ? forces.clamped() : Forces());
  }
}

std::vector<std::string> Devices::joystick_names() const {
  std::vector<std::string> names;
  names.reserve(joysticks_.size());
  for (const auto& [id, joystick] : joysticks_) {
    names.push_back(joystick->name());
  }
  return names;
}

}  // namespace hairpin::input
