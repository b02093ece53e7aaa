#include "client/input/joystick.hpp"

#include <utility>

#include <fmt/core.h>

namespace hairpin::input {
namespace {

constexpr std::uint32_t force_milliseconds = 500;
constexpr float widest_tilt = pi / 3;

float share_of(Sint16 reading) {
  return std::max(static_cast<float>(reading) / INT16_MAX, -1.0F);
}

SDL_HapticEffect constant_force(float leftward) {
  SDL_HapticEffect effect{};
  effect.constant.type = SDL_HAPTIC_CONSTANT;
  // A direction is where the force comes from, and x is to the right.
  effect.constant.direction = {SDL_HAPTIC_CARTESIAN, {1, 0, 0}};
  effect.constant.length = force_milliseconds;
  effect.constant.level = static_cast<Sint16>(leftward * INT16_MAX);
  return effect;
}

/// SDL maps some wheels as gamepads, which loses their pedals.
bool is_mapped(int index) {
  return SDL_IsGameController(index) == SDL_TRUE &&
         SDL_JoystickGetDeviceType(index) != SDL_JOYSTICK_TYPE_WHEEL;
}

}  // namespace

Joystick::Joystick(int index)
    : stick_(SDL_JoystickOpen(index), SDL_JoystickClose),
      pad_(is_mapped(index) ? SDL_GameControllerOpen(index) : nullptr, SDL_GameControllerClose),
      motor_(pad_ ? nullptr : SDL_HapticOpenFromJoystick(stick_.get()), SDL_HapticClose) {
  const char* name = SDL_JoystickName(stick_.get());
  name_ = name != nullptr ? name : "Joystick";
  if (pad_) {
    SDL_GameControllerSetSensorEnabled(pad_.get(), SDL_SENSOR_ACCEL, SDL_TRUE);
    SDL_GameControllerSetSensorEnabled(pad_.get(), SDL_SENSOR_GYRO, SDL_TRUE);
  } else if (motor_ && (SDL_HapticQuery(motor_.get()) & SDL_HAPTIC_CONSTANT) != 0) {
    SDL_HapticEffect none = constant_force(0);
    effect_ = SDL_HapticNewEffect(motor_.get(), &none);
    SDL_HapticSetAutocenter(motor_.get(), 0);
  }
}

Joystick::~Joystick() {
  feel({});
}

void Joystick::read_gamepad(Readings& readings) const {
  const auto report = [&](const char* name, float reading, float rest) {
    float& known = readings.try_emplace({device(), name}, rest).first->second;
    known = std::abs(reading - rest) > std::abs(known - rest) ? reading : known;
  };
  for (int index = 0; index < SDL_CONTROLLER_AXIS_MAX; ++index) {
    const auto axis = static_cast<SDL_GameControllerAxis>(index);
    const float reading = share_of(SDL_GameControllerGetAxis(pad_.get(), axis));
    const bool is_trigger = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    report(SDL_GameControllerGetStringForAxis(axis), is_trigger ? 2 * reading - 1 : reading,
           is_trigger ? -1 : 0);
  }
  for (int index = 0; index < SDL_CONTROLLER_BUTTON_MAX; ++index) {
    const auto button = static_cast<SDL_GameControllerButton>(index);
    if (SDL_GameControllerGetButton(pad_.get(), button) != 0) {
      report(SDL_GameControllerGetStringForButton(button), 1, 0);
    }
  }
  if (up_) {
    const auto within = [](float angle) { return std::clamp(angle / widest_tilt, -1.0F, 1.0F); };
    report("tilt", within(std::atan2(-up_->x, std::hypot(up_->y, up_->z))), 0);
    // From a little above flat, which is how a pad is held.
    report("pitch", within(std::atan2(-up_->z, up_->y) - pi / 6), 0);
  }
}

void Joystick::read(Readings& readings) {
  if (pad_) {
    read_gamepad(readings);
    return;
  }
  for (int axis = 0; axis < SDL_JoystickNumAxes(stick_.get()); ++axis) {
    // Some pedals report nothing until they are moved, and SDL then reads 0: half pressed.
    const Sint16 reading = SDL_JoystickGetAxis(stick_.get(), axis);
    if (reading != 0 || moved_axes_.contains(axis)) {
      moved_axes_.insert(axis);
      readings[{name_, fmt::format("axis {}", axis)}] = share_of(reading);
    }
  }
  for (int button = 0; button < SDL_JoystickNumButtons(stick_.get()); ++button) {
    if (SDL_JoystickGetButton(stick_.get(), button) != 0) {
      readings[{name_, fmt::format("button {}", button)}] = 1;
    }
  }
  constexpr std::array ways{"up", "right", "down", "left"};  // By SDL's bits.
  for (int hat = 0; hat < SDL_JoystickNumHats(stick_.get()); ++hat) {
    for (unsigned way = 0; way < ways.size(); ++way) {
      if ((SDL_JoystickGetHat(stick_.get(), hat) & 1U << way) != 0) {
        readings[{name_, fmt::format("hat {} {}", hat, ways.at(way))}] = 1;
      }
    }
  }
}

/// The gyroscope turns the estimate at once, and the accelerometer slowly keeps it from drifting.
void Joystick::sense(const SDL_ControllerSensorEvent& event) {
  const Vec3 reading(event.data[0], event.data[1], event.data[2]);
  if (event.sensor == SDL_SENSOR_ACCEL) {
    up_ = glm::mix(up_.value_or(reading), reading, 0.04F);
  } else if (event.sensor == SDL_SENSOR_GYRO && up_) {
    const std::uint64_t now =
        event.timestamp_us != 0 ? event.timestamp_us / 1000 : std::uint64_t{event.timestamp};
    const float seconds = static_cast<float>(now - std::exchange(turned_at_, now)) / 1000;
    *up_ -= glm::cross(reading, *up_) * std::min(seconds, 0.02F);
  }
}

void Joystick::feel(const Forces& forces) {
  if (std::exchange(felt_, forces) == Forces() && forces == Forces()) {
    return;
  }
  if (effect_ < 0) {
    SDL_JoystickRumble(stick_.get(), static_cast<Uint16>(forces.thump * UINT16_MAX),
                       static_cast<Uint16>(forces.buzz * UINT16_MAX), force_milliseconds);
    return;
  }
  const float shudder = SDL_GetTicks() / 30 % 2 == 0 ? 0.25F : -0.25F;
  SDL_HapticEffect effect =
      constant_force(Forces{forces.wheel + shudder * forces.thump}.clamped().wheel);
  SDL_HapticUpdateEffect(motor_.get(), effect_, &effect);
  SDL_HapticRunEffect(motor_.get(), effect_, 1);
}

}  // namespace hairpin::input
