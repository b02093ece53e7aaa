#pragma once

// The contents of a replay's inputs chunk.

#include <vector>

#include "core/race/race.hpp"

namespace hairpin::replay {

struct InputRun {
  std::int32_t first_tick = 0;
  std::vector<race::Input> inputs;  ///< Tick by tick, and racer by racer within a tick.
};

/// The chunk, without the checksum that ends it. Each input keeps `control_bytes` of its controls.
Bytes write_inputs(const InputRun& run, std::size_t control_bytes);

/// Throws Error for malformed contents.
InputRun read_inputs(ByteView contents);

/// The same for format 1, whose controls stay as that format packed them: see
/// `ControlScheme::from_replay_format_1`.
InputRun read_format_1_inputs(ByteView contents);

}  // namespace hairpin::replay
