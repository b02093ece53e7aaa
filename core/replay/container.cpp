#include "core/replay/container.hpp"

#include "core/base/compression.hpp"

namespace hairpin::replay {
namespace {

constexpr std::string_view replay_magic = "HPREPLAY";

}  // namespace

Bytes start_file() {
  return Bytes(replay_magic) + to_bytes(replay_format_version);
}

void append_chunk(Bytes& file, ChunkKind kind, ByteView contents) {
  ByteWriter write(file);
  write(kind, compress(contents));
}

std::uint32_t format_version_of(ByteView file, std::string_view source) {
  if (!file.starts_with(replay_magic) || file.size() < start_file().size()) {
    throw Error("{} is not a Hairpin replay.", source);
  }
  const auto version = ByteReader(file.substr(replay_magic.size())).read<std::uint32_t>();
  if (version == 0 || version > replay_format_version) {
    throw Error("{} has format version {}, but this Hairpin reads up to {}. Update Hairpin.",
                source, version, replay_format_version);
  }
  return version;
}

std::vector<Chunk> read_chunks(ByteView file, std::string_view source) {
  format_version_of(file, source);
  ByteReader read(file.substr(start_file().size()));
  std::vector<Chunk> chunks;
  std::size_t room = max_replay_bytes;
  while (!read.rest().empty()) {
    const std::size_t offset = file.size() - read.rest().size();
    try {
      const auto kind = read.read<ChunkKind>();
      chunks.push_back({kind, decompress(read.take(read.read<std::uint32_t>()), room)});
    } catch (const Error& error) {
      throw Error("{} cannot be read past byte {}: {}.", source, offset, error.what());
    }
    room -= chunks.back().contents.size();
  }
  return chunks;
}

Bytes with_track(Bytes recording, ByteView track_package) {
  append_chunk(recording, ChunkKind::track, track_package);
  return recording;
}

}  // namespace hairpin::replay
