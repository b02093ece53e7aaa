#pragma once

// Reading part of a replay without holding the whole of it.

#include <functional>

#include "core/replay/laps.hpp"

namespace hairpin::replay {

/// A replay file that is kept somewhere else.
struct FileSource {
  std::size_t size = 0;
  /// Gives `count` bytes from `offset`, which all lie within the file.
  std::function<Bytes(std::size_t offset, std::size_t count)> read;
};

/// Where a replay's motion is in its file, and when each lap ended.
class ReplayIndex {
 public:
  /// Reads the file through once, a mebibyte at a time. Throws Error if it is damaged.
  explicit ReplayIndex(const FileSource& file);

  /// What the header says. This replay has no track, segments or results.
  const Replay& header() const { return header_; }
  std::size_t frame_count() const { return frame_count_; }
  /// Roughly how much memory it takes.
  std::size_t bytes() const;

  /// Visits the frames from one tick to another, both included, and reads only the stretch of the
  /// file that holds them.
  void for_each_frame(const FileSource& file, std::int64_t first_tick, std::int64_t last_tick,
                      const std::function<void(const Frame&)>& visit) const;

  /// One lap, as `laps_of` gives it. Empty unless that racer completed a lap of that number,
  /// from 1.
  std::optional<Lap> lap(const FileSource& file, int racer, int number) const;

 private:
  struct MotionChunk {
    std::size_t offset = 0;  ///< Where its compressed contents start.
    std::size_t size = 0;
    int first_tick = 0;
    int last_tick = 0;
  };
  struct LapEnd {
    int tick = 0;
    int time_ms = 0;
    bool unbroken = true;
  };

  void add_motion(std::size_t offset, ByteView compressed, std::vector<bool>& unbroken);

  Replay header_;
  std::vector<MotionChunk> chunks_;
  std::vector<std::vector<LapEnd>> laps_;  ///< By racer.
  std::size_t frame_count_ = 0;
};

}  // namespace hairpin::replay
