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

}  // namespace hairpin::replay
