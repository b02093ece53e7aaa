#include "client/input/devices.hpp"

#include <utility>

#include <SDL.h>

namespace hairpin::input {
namespace {

using Kind = MenuAction::Kind;

constexpr float stick_dead_zone = 0.12F;
constexpr float trigger_dead_zone = 0.04F;

float beyond_dead_zone(float value, float dead_zone) {
  return std::copysign(std::clamp((std::abs(value) - dead_zone) / (1 - dead_zone), 0.0F, 1.0F),
                       value);
}

std::optional<MenuAction> look_up(const std::map<int, Kind>& meanings, int code) {
  const auto found = meanings.find(code);
  return found == meanings.end() ? std::nullopt : std::optional(MenuAction{found->second});
}

std::optional<MenuAction> key_action(const SDL_KeyboardEvent& key) {
  static const std::map<int, Kind> repeating{
      {SDLK_UP, Kind::up},     {SDLK_DOWN, Kind::down},   {SDLK_TAB, Kind::down},
      {SDLK_LEFT, Kind::left}, {SDLK_RIGHT, Kind::right}, {SDLK_BACKSPACE, Kind::erase}};
  static const std::map<int, Kind> single{{SDLK_RETURN, Kind::accept},
                                          {SDLK_KP_ENTER, Kind::accept},
                                          {SDLK_ESCAPE, Kind::pause},
                                          {SDLK_F3, Kind::debug_overlay},
                                          {SDLK_F12, Kind::screenshot}};
  const auto action = look_up(repeating, key.keysym.sym);
  return action || key.repeat != 0 ? action : look_up(single, key.keysym.sym);
}

std::optional<MenuAction> button_action(int button) {
  static const std::map<int, Kind> meanings{{SDL_CONTROLLER_BUTTON_DPAD_UP, Kind::up},
                                            {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Kind::down},
                                            {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Kind::left},
                                            {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Kind::right},
                                            {SDL_CONTROLLER_BUTTON_A, Kind::accept},
                                            {SDL_CONTROLLER_BUTTON_B, Kind::back},
                                            {SDL_CONTROLLER_BUTTON_START, Kind::pause}};
  return look_up(meanings, button);
}

}  // namespace

class Devices::Gamepad {
 public:
  explicit Gamepad(int index) : pad_(SDL_GameControllerOpen(index), SDL_GameControllerClose) {}

  void add_to(Hands& hands) const {
    const auto axis = [&](SDL_GameControllerAxis which, float dead_zone) {
      return beyond_dead_zone(
          static_cast<float>(SDL_GameControllerGetAxis(pad_.get(), which)) / 32767, dead_zone);
    };
    const auto held = [&](SDL_GameControllerButton which) {
      return SDL_GameControllerGetButton(pad_.get(), which) != 0;
    };
    hands.stick -= axis(SDL_CONTROLLER_AXIS_LEFTX, stick_dead_zone);
    hands.throttle =
        std::max(hands.throttle, axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, trigger_dead_zone));
    hands.brake = std::max(hands.brake, axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, trigger_dead_zone));
    hands.handbrake |= held(SDL_CONTROLLER_BUTTON_B);
    hands.reset |= held(SDL_CONTROLLER_BUTTON_Y);
    hands.shift_up |= held(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    hands.shift_down |= held(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    hands.automatic |= held(SDL_CONTROLLER_BUTTON_X);
  }

 private:
  std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> pad_;
};

Devices::Devices() = default;
Devices::~Devices() = default;

std::optional<MenuAction> Devices::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
      held_keys_.insert(event.key.keysym.scancode);
      tapped_keys_.insert(event.key.keysym.scancode);
      return key_action(event.key);
    case SDL_KEYUP:
      held_keys_.erase(event.key.keysym.scancode);
      break;
    case SDL_TEXTINPUT:
      return MenuAction{Kind::type, event.text.text};
    case SDL_MOUSEMOTION:
      return MenuAction{Kind::point, {}, Vec2(event.motion.x, event.motion.y)};
    case SDL_MOUSEBUTTONDOWN:
      return MenuAction{event.button.button == SDL_BUTTON_LEFT ? Kind::click : Kind::point,
                        {},
                        Vec2(event.button.x, event.button.y)};
    case SDL_CONTROLLERDEVICEADDED:
      gamepads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)] =
          std::make_unique<Gamepad>(event.cdevice.which);
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      gamepads_.erase(event.cdevice.which);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
      return button_action(event.cbutton.button);
    case SDL_CONTROLLERAXISMOTION:
      return handle_stick(event.caxis.axis, static_cast<float>(event.caxis.value) / 32767);
    default:
      break;
  }
  return std::nullopt;
}

/// One step for each push, and it must come well back before the next.
std::optional<MenuAction> Devices::handle_stick(int axis, float value) {
  int& direction = stick_directions_[axis];
  if (std::abs(value) < 0.3F) {
    direction = 0;
  }
  const int pushed = value > 0 ? 1 : -1;
  if (axis > SDL_CONTROLLER_AXIS_LEFTY || std::abs(value) < 0.6F ||
      std::exchange(direction, pushed) == pushed) {
    return std::nullopt;
  }
  if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
    return MenuAction{pushed > 0 ? Kind::right : Kind::left};
  }
  return MenuAction{pushed > 0 ? Kind::down : Kind::up};
}

Hands Devices::read_hands() {
  // By position, so that the four keys keep their shape on any layout.
  const auto down = [&](SDL_Scancode key) {
    return held_keys_.contains(key) || tapped_keys_.contains(key);
  };
  const auto either = [&](SDL_Scancode arrow, SDL_Scancode letter) {
    return down(arrow) || down(letter) ? 1 : 0;
  };
  Hands hands;
  hands.steer_keys =
      either(SDL_SCANCODE_LEFT, SDL_SCANCODE_A) - either(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D);
  hands.throttle = static_cast<float>(either(SDL_SCANCODE_UP, SDL_SCANCODE_W));
  hands.brake = static_cast<float>(either(SDL_SCANCODE_DOWN, SDL_SCANCODE_S));
  hands.handbrake = down(SDL_SCANCODE_SPACE);
  hands.reset = down(SDL_SCANCODE_R);
  hands.shift_up = down(SDL_SCANCODE_E);
  hands.shift_down = down(SDL_SCANCODE_Q);
  hands.automatic = down(SDL_SCANCODE_G);
  tapped_keys_.clear();
  for (const auto& [id, gamepad] : gamepads_) {
    gamepad->add_to(hands);
  }
  return hands;
}

}  // namespace hairpin::input
