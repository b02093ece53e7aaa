#pragma once

// What a player can bind, and what they are doing with it now.

#include <array>
#include <string_view>

namespace hairpin::input {

enum class Action {
  steer_left,
  steer_right,
  throttle,
  brake,
  handbrake,
  reset,
  shift_up,
  shift_down,
  automatic,
  camera,
  look_back,
  look_left,
  look_right,
  look_up,
  look_down,
  talk,
  player_list,
  pause,
  screenshot,
  debug_overlay,
  recentre,
  step_forward,
  step_back,
  step_left,
  step_right,
  aim_left,
  aim_right,
  aim_up,
  aim_down,
  strike,
};

/// Whether the two actions cannot share a control. Driving and sword actions can, since no player
/// uses both at once.
constexpr bool can_clash(Action first, Action second) {
  const auto drives = [](Action each) { return each < Action::talk && each != Action::camera; };
  const auto duels = [](Action each) { return each >= Action::step_forward; };
  return !(drives(first) && duels(second)) && !(duels(first) && drives(second));
}

struct ActionTraits {
  Action action;
  std::string_view name;  ///< In the bindings file.
  std::string_view title;
  bool gradual;     ///< It is a matter of degree, and not only on or off.
  Action opposite;  ///< What the same axis does the other way, or else this action.
};

inline constexpr std::array<ActionTraits, 30> all_actions{{
    {Action::steer_left, "steer_left", "Steer left", true, Action::steer_right},
    {Action::steer_right, "steer_right", "Steer right", true, Action::steer_left},
    {Action::throttle, "throttle", "Accelerate", true, Action::throttle},
    {Action::brake, "brake", "Brake, reverse", true, Action::brake},
    {Action::handbrake, "handbrake", "Handbrake", false, Action::handbrake},
    {Action::reset, "reset", "Back on track", false, Action::reset},
    {Action::shift_up, "shift_up", "Gear up", false, Action::shift_up},
    {Action::shift_down, "shift_down", "Gear down", false, Action::shift_down},
    {Action::automatic, "automatic", "Automatic gears", false, Action::automatic},
    {Action::camera, "camera", "Next camera", false, Action::camera},
    {Action::look_back, "look_back", "Look back", false, Action::look_back},
    {Action::look_left, "look_left", "Look left", true, Action::look_right},
    {Action::look_right, "look_right", "Look right", true, Action::look_left},
    {Action::look_up, "look_up", "Look up", true, Action::look_down},
    {Action::look_down, "look_down", "Look down", true, Action::look_up},
    {Action::talk, "talk", "Push to talk", false, Action::talk},
    {Action::player_list, "player_list", "All the players", false, Action::player_list},
    {Action::pause, "pause", "Pause", false, Action::pause},
    {Action::screenshot, "screenshot", "Screenshot", false, Action::screenshot},
    {Action::debug_overlay, "debug_overlay", "The AI's overlay", false, Action::debug_overlay},
    {Action::recentre, "recentre", "Recentre the headset", false, Action::recentre},
    {Action::step_forward, "step_forward", "Step forward", true, Action::step_back},
    {Action::step_back, "step_back", "Step back", true, Action::step_forward},
    {Action::step_left, "step_left", "Step left", true, Action::step_right},
    {Action::step_right, "step_right", "Step right", true, Action::step_left},
    {Action::aim_left, "aim_left", "Sword left", true, Action::aim_right},
    {Action::aim_right, "aim_right", "Sword right", true, Action::aim_left},
    {Action::aim_up, "aim_up", "Sword up", true, Action::aim_down},
    {Action::aim_down, "aim_down", "Sword down", true, Action::aim_up},
    {Action::strike, "strike", "Strike", false, Action::strike},
}};

constexpr const ActionTraits& traits(Action action) {
  return all_actions.at(static_cast<std::size_t>(action));
}

template <class T>
struct PerAction : std::array<T, all_actions.size()> {
  T& operator[](Action action) { return this->at(static_cast<std::size_t>(action)); }
  const T& operator[](Action action) const { return this->at(static_cast<std::size_t>(action)); }
};

/// How hard one action is asked for, on all devices together.
struct ActionState {
  float axis = 0;  ///< 0 to 1
  bool button = false;
  float ramp = 0;  ///< Seconds that the button takes to reach full, in place of an axis.

  bool held() const { return button || axis > 0.5F; }
  float amount() const { return button ? 1 : axis; }
};

struct ActionStates : PerAction<ActionState> {
  /// Runs from -1, when only the opposite action is asked for, to 1, when only `action` is.
  float toward(Action action) const {
    return (*this)[action].amount() - (*this)[traits(action).opposite].amount();
  }
};

}  // namespace hairpin::input
