#pragma once

#include <memory>
#include <vector>

#include "client/input/frame_input.hpp"
#include "client/shell/player_seat.hpp"

namespace hairpin::shell {

/// A person who plays at this machine.
struct LocalPlayer {
  input::DeviceSet devices = {};
  input::FrameInput input = {};  ///< What they did with those devices in this frame.
  /// Their racer in the running race, with its camera and HUD. Null outside a race.
  std::shared_ptr<PlayerSeat> seat = {};
};

/// Never empty. The first player also works the menus, wears the headset and hears the sound.
using LocalPlayers = std::vector<LocalPlayer>;

}  // namespace hairpin::shell
