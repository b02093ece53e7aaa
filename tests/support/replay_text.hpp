#pragma once

#include "core/replay/container.hpp"

namespace hairpin::test {

/// All of a replay's chunks, unpacked, to be searched for a name.
inline Bytes unpacked(const Bytes& file) {
  Bytes contents;
  replay::ChunkReader chunks(replay::file_in_memory(file), "replay");
  while (const std::optional<replay::ChunkPlace> place = chunks.next()) {
    contents += chunks.contents(*place);
  }
  return contents;
}

}  // namespace hairpin::test
