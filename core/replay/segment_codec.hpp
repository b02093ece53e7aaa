#pragma once

// A segment as the contents of a chunk. Segments come in blocks of about 20 s. Each segment
// is coded from those before it in its block, so decoding can start only where a block does.

#include <memory>

#include "core/replay/segment.hpp"

namespace hairpin::replay {

class BlockCoder;

class SegmentEncoder {
 public:
  explicit SegmentEncoder(int racers) : racers_(racers) {}

  /// Segments must come in order. Throws Error for one that could not be read back: one longer than
  /// `max_segment_ticks`, or with frames that are unevenly spaced or of other racers.
  Bytes encode(const Segment& segment);

 private:
  int racers_;
  std::shared_ptr<BlockCoder> block_;
};

class SegmentDecoder {
 public:
  SegmentDecoder(int racers, Detail detail) : racers_(racers), detail_(detail) {}

  /// Segments must come in order. Throws Error for malformed contents.
  Segment decode(ByteView contents);
  /// The same for a motion chunk of version 1, each of which is a block.
  Segment decode_v1(ByteView contents);

  /// Whether the last segment was the first of its block.
  bool began_block() const { return began_block_; }

 private:
  /// Gives frames without samples, and checks that they follow on from the last.
  std::vector<Frame> next_frames(int first_tick, int count, int most);

  int racers_;
  Detail detail_;
  std::shared_ptr<BlockCoder> block_;
  bool began_block_ = false;
  int last_frame_tick_ = -ticks_per_frame;
  int next_input_tick_ = 0;
};

}  // namespace hairpin::replay
