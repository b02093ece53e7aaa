#pragma once

#include "client/input/devices.hpp"

namespace hairpin::input {

/// What the player did in one frame, apart from working the menus.
struct FrameInput {
  float seconds = 0;  ///< The length of the frame.
  float frames_a_second = 0;
  Readings readings;
  Hands hands{};
  PerAction<bool> pressed{};  ///< Newly.
  std::string device;         ///< The last used, as bindings name it.
  std::vector<std::string> joysticks;
  // In a headset, and in the camera's axes.
  std::optional<Pose> head;
  std::optional<Pose> sword_hand;

  /// Becomes the next frame's.
  void read(Devices& devices, const Bindings& bindings, float frame_seconds);
};

}  // namespace hairpin::input
