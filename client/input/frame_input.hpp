#pragma once

#include "client/input/devices.hpp"

namespace hairpin::input {

/// What one player did in one frame, apart from working the menus.
struct FrameInput {
  float seconds = 0;  ///< The length of the frame.
  float frames_a_second = 0;
  Readings readings;
  ActionStates actions{};
  PerAction<bool> pressed{};  ///< The actions that began in this frame.
  std::string device;         ///< The device last used, as bindings name it.
  std::vector<std::string> joysticks;
  // These two are in the camera's axes, and are empty without a headset.
  std::optional<Pose> head;
  std::optional<Pose> tracked_hand;

  /// Moves on to the next frame, by reading the devices of `set`.
  void read(Devices& devices, const Bindings& bindings, float frame_seconds,
            const DeviceSet& set = {});
};

}  // namespace hairpin::input
