#pragma once

#include <span>

#include "core/base/bytes.hpp"
#include "core/physics/controls.hpp"

namespace hairpin::wire {

inline constexpr int max_inputs_in_message = 32;

/// All that a client sends: its controls for a run of ticks, those not yet acknowledged. With none,
/// it only says that the client is there.
struct InputMessage {
  std::int32_t first_tick = 0;
  std::uint8_t count = 0;
  std::array<physics::PackedControls, max_inputs_in_message> controls;
  std::uint32_t newest_snapshot = 0;  ///< The number of the newest snapshot that it has read.
  std::uint8_t follow = 0;            ///< The racer that a spectator watches.
  std::uint8_t seats_known = 0;       ///< How many of the race's seats it knows to be taken.
  bool hurry = false;  ///< Asks a test server to run each tick as soon as it has all the controls.
};

void write_inputs(const InputMessage& inputs, Bytes& message);

/// Throws Error for a malformed message.
InputMessage read_inputs(ByteView message);

}  // namespace hairpin::wire
