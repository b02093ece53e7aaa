#pragma once

#include <optional>

#include "core/race/results.hpp"
#include "core/replay/container.hpp"
#include "core/replay/segment.hpp"

namespace hairpin::replay {

/// A replay file, unpacked.
struct Replay {
  std::uint32_t format_version = replay_format_version;
  std::uint32_t physics_version = 0;
  int ticks_per_second = 0;
  int green_tick = 0;
  race::Settings settings;
  Bytes track_package;  ///< Empty in a recording that was never given its track.
  std::vector<Segment> segments;
  std::optional<std::vector<race::Result>> results;  ///< Empty if the recording was cut short.

  /// Seconds since the green light.
  double seconds_at(int tick) const {
    return static_cast<double>(tick - green_tick) / ticks_per_second;
  }

  /// The track as it was when the race was run. Throws Error if the file lacks it.
  track::Track track() const;

  /// Only for a replay of this physics version. Throws Error if the segment is malformed.
  InputRun inputs(const Segment& segment) const { return read_inputs(segment.inputs); }

  Motion motion(const Segment& segment) const {
    return read_motion(segment.motion, static_cast<int>(settings.entrants.size()));
  }
};

/// All that a file's first chunk says. Throws Error, naming `source`, if that is not a header.
Replay read_header(std::uint32_t format_version, const Chunk& first, const std::string& source);

/// Throws Error, naming `source`, for a file that cannot be read.
Replay read_replay(ByteView file, const std::string& source);

}  // namespace hairpin::replay
