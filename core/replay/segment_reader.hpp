#pragma once

#include "core/replay/container.hpp"
#include "core/replay/segment_codec.hpp"

namespace hairpin::replay {

/// Decodes the segments in a stretch of a file, one at a time.
class SegmentReader {
 public:
  /// The stretch must start with a block.
  SegmentReader(ChunkReader chunks, int racers, Detail detail)
      : chunks_(std::move(chunks)), decoder_(racers, detail) {}

  /// Empty at the end. Throws Error if the segment is damaged.
  std::optional<Segment> next();

  /// Where in the file the last segment's block starts.
  std::size_t block_offset() const { return block_offset_; }

 private:
  ChunkReader chunks_;
  SegmentDecoder decoder_;
  std::size_t block_offset_ = 0;
};

}  // namespace hairpin::replay
