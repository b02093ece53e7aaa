#include "core/replay/container.hpp"

#include <algorithm>

#include "core/base/compression.hpp"
#include "core/track/track_format.hpp"

namespace hairpin::replay {
namespace {

constexpr std::string_view replay_magic = "HPREPLAY";
constexpr std::size_t heading_bytes = sizeof(ChunkKind) + sizeof(std::uint32_t);

// These keep a small file from costing much. Most of a real one is range-coded, and hardly packs.
constexpr std::size_t free_to_unpack = 128 * mebibyte;
constexpr std::size_t tightest_packing = 64;

/// The most that a chunk may take, packed or unpacked. The largest segment is one in which every
/// loose prop moves all the time.
constexpr std::size_t largest_chunk(ChunkKind kind) {
  return kind == ChunkKind::track ? track::max_track_bytes + mebibyte : 32 * mebibyte;
}

}  // namespace

Bytes start_file() {
  return Bytes(replay_magic) + to_bytes(replay_format_version);
}

void append_chunk(Bytes& file, ChunkKind kind, ByteView contents) {
  ByteWriter write(file);
  write(kind, compress(contents));
}

ChunkReader::ChunkReader(FileSource file, std::string source)
    : ChunkReader(std::move(file), std::move(source), preamble_bytes, SIZE_MAX) {
  format_version();
}

ChunkReader::ChunkReader(FileSource file, std::string source, std::size_t offset, std::size_t end)
    : file_(std::move(file)),
      source_(std::move(source)),
      next_(offset),
      end_(std::min(end, file_.size)) {}

std::uint32_t ChunkReader::format_version() {
  if (end_ < preamble_bytes || at(0, replay_magic.size()) != replay_magic) {
    throw Error("{} is not a Hairpin replay.", source_);
  }
  const auto version = from_bytes<std::uint32_t>(at(replay_magic.size(), sizeof(std::uint32_t)));
  if (version == 0 || version > replay_format_version) {
    throw Error("{} has format version {}, but this Hairpin reads up to {}. Update Hairpin.",
                source_, version, replay_format_version);
  }
  return version;
}

std::optional<ChunkPlace> ChunkReader::next() {
  if (next_ == end_) {
    return std::nullopt;
  }
  const std::size_t offset = next_;
  ByteReader heading(at(offset, heading_bytes));
  const auto kind = heading.read<ChunkKind>();
  skip(heading_bytes + heading.read<std::uint32_t>());
  return ChunkPlace{kind, offset, next_};
}

void ChunkReader::skip(std::size_t count) {
  require(next_, count);
  next_ += count;
}

Bytes ChunkReader::contents(const ChunkPlace& place) {
  const std::size_t size = place.end - place.offset - heading_bytes;
  if (size > largest_chunk(place.kind)) {
    fail_at(place.offset, fmt::format("a chunk is larger than the limit of {} MiB",
                                      largest_chunk(place.kind) / mebibyte));
  }
  const ByteView frame = at(place.offset + heading_bytes, size);
  Bytes contents;
  try {
    contents = decompress(frame, largest_chunk(place.kind));
  } catch (const Error& error) {
    fail_at(place.offset, error.what());
  }
  packed_ += size;
  unpacked_ += contents.size();
  if (unpacked_ > free_to_unpack + tightest_packing * packed_) {
    fail_at(place.offset, "it unpacks to far more than any race records");
  }
  return contents;
}

void ChunkReader::fail_at(std::size_t offset, std::string_view cause) const {
  throw Error("{} cannot be read past byte {}: {}.", source_, offset, cause);
}

void ChunkReader::require(std::size_t offset, std::size_t count) const {
  if (offset > end_ || count > end_ - offset) {
    fail_at(offset, "the data ends too soon");
  }
}

ByteView ChunkReader::at(std::size_t offset, std::size_t count) {
  require(offset, count);
  if (offset < held_from_ || offset + count > held_from_ + held_.size()) {
    // Start small, since a reader may want only the header.
    const std::size_t ahead = std::clamp<std::size_t>(2 * held_.size(), 8192, mebibyte);
    held_ = file_.read(offset, std::min(std::max(count, ahead), end_ - offset));
    held_from_ = offset;
  }
  return ByteView(held_).substr(offset - held_from_, count);
}

Bytes with_track(Bytes recording, ByteView track_package) {
  append_chunk(recording, ChunkKind::track, track_package);
  return recording;
}

}  // namespace hairpin::replay
