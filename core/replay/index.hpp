#pragma once

// Where a replay's segments are in its file, and when each lap ended.

#include "core/replay/container.hpp"
#include "core/replay/segment.hpp"

namespace hairpin::replay {

constexpr bool breaks_lap(race::EventKind kind) {
  using enum race::EventKind;
  return kind == reset || kind == off_course || kind == pit_stop;
}

/// A run of segments that can be decoded without those before it.
struct Block {
  std::uint64_t offset = 0;     ///< From the start of the first block.
  std::int32_t last_tick = -1;  ///< Of the last frame up to its end.

  bool operator==(const Block&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.offset, self.last_tick); }
};

struct LapEnd {
  std::int32_t tick = 0;
  std::int32_t start_ms = 0;  ///< Since the green light.
  std::int32_t time_ms = 0;
  bool unbroken = true;  ///< It had no reset and no pit stop, and kept to the course.

  bool operator==(const LapEnd&) const = default;
  static void fields(auto& self, auto& visit) {
    visit(self.tick, self.start_ms, self.time_ms, self.unbroken);
  }
};

/// Nothing in it depends on the chunks before or after the segments, so those may be rewritten.
struct Index {
  std::uint64_t length = 0;  ///< Of all the blocks, in bytes.
  std::uint32_t frame_count = 0;
  bool has_inputs = false;  ///< False in version 1, whose inputs are not read, and in a ghost.
  std::vector<Block> blocks;
  std::vector<std::vector<LapEnd>> laps;  ///< By racer.

  bool operator==(const Index&) const = default;
  static void fields(auto& self, auto& visit) {
    visit(self.length, self.frame_count, self.has_inputs, self.blocks, self.laps);
  }
};

/// Throws Error for contents that are malformed, or are not those of a race of that many racers.
Index read_index(ByteView contents, int racers);

/// Works out the index of the segments from `offset` up to `end`, by reading them all.
Index build_index(const FileSource& file, const std::string& source, int racers, std::size_t offset,
                  std::size_t end);

}  // namespace hairpin::replay
