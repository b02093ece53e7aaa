#pragma once

#include <span>

#include "core/base/bytes.hpp"
#include "core/sim/controls.hpp"

namespace hairpin::wire {

inline constexpr int max_inputs_in_message = 32;

enum class Intent : std::uint8_t {
  race,
  hurry,  ///< On a test server: run each tick as soon as every driver's controls for it have come.
  leave,  ///< Give the seat up for good.
};

/// All that a client sends: its controls for a run of ticks, those not yet acknowledged. With none,
/// it only says that the client is there.
struct InputMessage {
  std::int32_t first_tick = 0;
  std::uint8_t count = 0;
  std::array<sim::Controls, max_inputs_in_message> controls;
  std::uint32_t newest_snapshot = 0;  ///< The number of the newest that it has read.
  std::uint8_t follow = 0;            ///< The racer that a spectator watches.
  Intent intent = Intent::race;
};

void write_inputs(const InputMessage& inputs, Bytes& message);

/// Throws Error for a malformed message.
InputMessage read_inputs(ByteView message);

}  // namespace hairpin::wire
