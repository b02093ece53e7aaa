#pragma once

#include <optional>

#include "core/replay/container.hpp"
#include "core/replay/segment.hpp"
#include "core/rules/results.hpp"

namespace hairpin::replay {

/// A replay file, unpacked.
struct Replay {
  std::uint32_t physics_version = 0;
  int ticks_per_second = 0;
  int green_tick = 0;
  rules::RaceSettings settings;
  Bytes track_package;  ///< Empty in a recording that was never given its track.
  std::vector<Segment> segments;
  std::optional<std::vector<rules::Result>> results;  ///< Empty if the recording was cut short.

  /// Since the green light.
  double seconds_at(int tick) const {
    return static_cast<double>(tick - green_tick) / ticks_per_second;
  }

  /// The track as it was when the race was run. Throws Error if the file lacks it.
  track::Track track() const;

  Motion motion(const Segment& segment) const {
    return read_motion(segment.motion, static_cast<int>(settings.entrants.size()));
  }
};

/// All that a file's first chunk says. Throws Error, naming `source`, if that is not a header.
Replay read_header(const Chunk& first, const std::string& source);

/// Throws Error, naming `source`, for a file that cannot be read.
Replay read_replay(ByteView file, const std::string& source);

}  // namespace hairpin::replay
