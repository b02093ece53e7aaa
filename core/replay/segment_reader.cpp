#include "core/replay/segment_reader.hpp"

namespace hairpin::replay {

std::optional<Segment> SegmentReader::next() {
  while (const std::optional<ChunkPlace> place = chunks_.next()) {
    if (place->kind != ChunkKind::segment && place->kind != ChunkKind::motion_v1) {
      continue;
    }
    const Bytes contents = chunks_.contents(*place);
    try {
      Segment segment = place->kind == ChunkKind::segment ? decoder_.decode(contents)
                                                          : decoder_.decode_v1(contents);
      block_offset_ = decoder_.began_block() ? place->offset : block_offset_;
      return segment;
    } catch (const Error& error) {
      chunks_.fail_at(place->offset, error.what());
    }
  }
  return std::nullopt;
}

}  // namespace hairpin::replay
