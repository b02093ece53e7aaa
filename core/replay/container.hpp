#pragma once

// A replay file is a short preamble, then compressed chunks that are appended as the race runs.
// docs/formats.md describes it.

#include <vector>

#include "core/base/bytes.hpp"
#include "platform/files.hpp"

namespace hairpin::replay {

inline constexpr std::uint32_t replay_format_version = 2;
inline constexpr std::size_t max_replay_bytes = 256 * mebibyte;

/// A reader passes over kinds that it does not know.
enum class ChunkKind : char {
  header = 'H',   ///< JSON: the race's settings
  track = 'T',    ///< The track's package
  inputs = 'I',   ///< To verify
  motion = 'M',   ///< To watch
  results = 'R',  ///< JSON
};

struct Chunk {
  ChunkKind kind;
  Bytes contents;
};

Bytes start_file();
void append_chunk(Bytes& file, ChunkKind kind, ByteView contents);

/// Throws Error, naming `source`, if `file` does not start as a replay that this release can read.
std::uint32_t format_version_of(ByteView file, std::string_view source);

/// Throws Error, naming `source`, for a file that is damaged, too large or from a later release.
std::vector<Chunk> read_chunks(ByteView file, std::string_view source);

/// A recording with its track added, so that it plays and verifies alone. A server stores the two
/// apart, since many races share one track.
Bytes with_track(Bytes recording, ByteView track_package);

}  // namespace hairpin::replay
