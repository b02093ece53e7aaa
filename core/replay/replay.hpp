#pragma once

#include <optional>

#include "core/race/results.hpp"
#include "core/replay/header.hpp"
#include "core/replay/index.hpp"
#include "core/replay/segment_reader.hpp"

namespace hairpin::replay {

/// An open replay. It holds the header, the index and the results, and reads the rest from its file
/// when asked, a segment at a time. Those reads throw Error if what they meet is damaged.
struct Replay : Header {
  std::uint32_t format_version = replay_format_version;
  Index index;
  std::optional<std::vector<race::Result>> results;  ///< Empty if the recording was cut short.

  FileSource file;
  std::string source;  ///< Names the file in an error.
  std::size_t segments_offset = 0;
  std::optional<ChunkPlace> track_chunk;  ///< Empty in a recording that was never given its track.

  /// The track as it was when the race was run. Each throws Error if the file lacks it.
  Bytes track_package() const;
  track::Track track() const;

  /// The segments of the index's blocks from `first` up to `end`.
  SegmentReader read_blocks(std::size_t first, std::size_t end, Detail detail) const;

  void for_each_segment(Detail detail, const std::function<void(const Segment&)>& visit) const;

  /// Visits the motion of the blocks that hold the frames from one tick to another, both included,
  /// and reads nothing else. So there may be up to a block's worth more at either end.
  void for_each_motion(std::int64_t first_tick, std::int64_t last_tick,
                       const std::function<void(const Motion&)>& visit) const;

  /// The same, but exactly the frames from one tick to the other.
  void for_each_frame(std::int64_t first_tick, std::int64_t last_tick,
                      const std::function<void(const Frame&)>& visit) const;

  /// Reads the whole file through, quickly, and throws Error if any of it is damaged or the index
  /// is not that of the segments.
  void check_intact() const;
};

/// Reads only the header, the index and the results. A file with no index, which is one of version
/// 1 or one that was cut short, is read through once. Throws Error, naming `source`, for a file
/// that cannot be read.
Replay open_replay(FileSource file, const std::string& source);
Replay open_replay(const std::filesystem::path& file);

/// Opens a replay that is in memory.
Replay read_replay(Bytes file, const std::string& source);

}  // namespace hairpin::replay
