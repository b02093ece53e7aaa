#pragma once

#include "client/input/devices.hpp"

namespace hairpin::app {

/// What the player did in one frame, apart from working the menus.
struct Gesture {
  float seconds = 0;  ///< The length of the frame.
  float frames_a_second = 0;
  input::Readings readings;
  input::Hands hands{};
  input::PerAction<bool> pressed{};  ///< Newly.
  std::string device;                ///< The last used, as bindings name it.
  std::vector<std::string> joysticks;
  // In a headset, and in the camera's axes.
  std::optional<Pose> head;
  std::optional<Pose> sword_hand;

  /// Becomes the next frame's.
  void read(input::Devices& devices, const input::Bindings& bindings, float frame_seconds);
};

}  // namespace hairpin::app
