#pragma once

// A replay file is a short preamble, and then compressed chunks. docs/formats.md describes it.

#include <optional>

#include "core/replay/file_source.hpp"

namespace hairpin::replay {

inline constexpr std::uint32_t replay_format_version = 2;
inline constexpr std::size_t preamble_bytes = 12;

/// A reader passes over kinds that it does not know.
enum class ChunkKind : char {
  header = 'H',     ///< JSON: the race's settings
  index = 'X',      ///< Where the segments are, and when each lap ended
  segment = 'S',    ///< A few seconds of the race
  results = 'R',    ///< JSON
  track = 'T',      ///< The track's package
  motion_v1 = 'M',  ///< A few seconds of the race, in version 1
};

/// Where a chunk is in its file, with its heading.
struct ChunkPlace {
  ChunkKind kind = ChunkKind::header;
  std::size_t offset = 0;
  std::size_t end = 0;
};

Bytes start_file();
void append_chunk(Bytes& file, ChunkKind kind, ByteView contents);

/// Goes through the chunks in one stretch of a file. It reads a little ahead, so that a run of
/// small chunks takes few reads, but never past the stretch. It throws Error, naming `source`, for
/// a chunk that is damaged.
class ChunkReader {
 public:
  /// From the first chunk to the last. Throws Error if `file` does not start as a replay that this
  /// release can read.
  ChunkReader(FileSource file, std::string source);
  ChunkReader(FileSource file, std::string source, std::size_t offset, std::size_t end);

  std::uint32_t format_version();

  /// Empty at the end of the stretch.
  std::optional<ChunkPlace> next();
  /// Passes over some bytes, which must be whole chunks.
  void skip(std::size_t count);
  Bytes contents(const ChunkPlace& place);

  [[noreturn]] void fail_at(std::size_t offset, std::string_view cause) const;

 private:
  /// Good until the next call.
  ByteView at(std::size_t offset, std::size_t count);
  void require(std::size_t offset, std::size_t count) const;

  FileSource file_;
  std::string source_;
  std::size_t next_;
  std::size_t end_;
  std::size_t packed_ = 0;  ///< The bytes of all the chunks that have been unpacked.
  std::size_t unpacked_ = 0;
  std::size_t held_from_ = 0;
  Bytes held_;
};

/// A recording with its track added, so that it plays and verifies alone. A server stores the two
/// apart, since many races share one track.
Bytes with_track(Bytes recording, ByteView track_package);

}  // namespace hairpin::replay
