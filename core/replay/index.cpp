#include "core/replay/index.hpp"

#include "core/base/compression.hpp"
#include "core/replay/container.hpp"

namespace hairpin::replay {
namespace {

constexpr std::size_t chunk_heading_bytes = sizeof(ChunkKind) + sizeof(std::uint32_t);
/// Many times what a segment of the largest race takes.
constexpr std::size_t largest_indexed_chunk = 16 * mebibyte;

Error cut_short_after(std::size_t offset) {
  return Error("The replay is damaged: it ends inside a chunk, after byte {}.", offset);
}

/// Reads ahead, up to `end`, so that a run of small chunks takes few reads.
class ReadAhead {
 public:
  ReadAhead(const FileSource& file, std::size_t end)
      : file_(file), end_(std::min(end, file.size)) {}

  /// Good until the next call.
  ByteView at(std::size_t offset, std::size_t count) {
    if (offset + count > end_) {
      throw cut_short_after(offset);
    }
    if (offset < start_ || offset + count > start_ + held_.size()) {
      held_ = file_.read(offset, std::min(std::max(count, mebibyte), end_ - offset));
      start_ = offset;
    }
    return ByteView(held_).substr(offset - start_, count);
  }

 private:
  const FileSource& file_;
  std::size_t end_;
  std::size_t start_ = 0;
  Bytes held_;
};

}  // namespace

ReplayIndex::ReplayIndex(const FileSource& file) {
  const std::string source = "The replay";
  ReadAhead ahead(file, file.size);
  const std::size_t preamble = start_file().size();
  const std::uint32_t version =
      format_version_of(ahead.at(0, std::min(preamble, file.size)), source);
  std::vector<bool> unbroken;
  for (std::size_t offset = preamble; offset == preamble || offset < file.size;) {
    ByteReader heading(ahead.at(offset, chunk_heading_bytes));
    const auto kind = heading.read<ChunkKind>();
    const std::size_t size = heading.read<std::uint32_t>();
    const std::size_t contents = offset + chunk_heading_bytes;
    if (contents + size > file.size) {
      throw cut_short_after(offset);
    }
    if (offset == preamble) {
      header_ = read_header(
          version, {kind, decompress(ahead.at(contents, size), largest_indexed_chunk)}, source);
      laps_.resize(header_.settings.entrants.size());
      unbroken.resize(laps_.size(), true);
    } else if (kind == ChunkKind::motion) {
      add_motion(contents, ahead.at(contents, size), unbroken);
    }
    offset = contents + size;
  }
}

void ReplayIndex::add_motion(std::size_t offset, ByteView compressed, std::vector<bool>& unbroken) {
  const Motion motion = header_.motion({{}, decompress(compressed, largest_indexed_chunk)});
  if (!motion.frames.empty()) {
    chunks_.push_back(
        {offset, compressed.size(), motion.frames.front().tick, motion.frames.back().tick});
    frame_count_ += motion.frames.size();
  }
  for (const race::RaceEvent& event : motion.events) {
    if (event.racer >= laps_.size()) {
      continue;
    }
    std::vector<LapEnd>& laps = laps_[event.racer];
    if (breaks_lap(event.kind)) {
      unbroken[event.racer] = false;
    } else if (event.kind == race::EventKind::lap && laps.size() < race::max_laps) {
      laps.push_back({event.tick, event.value, unbroken[event.racer]});
      unbroken[event.racer] = true;
    }
  }
}

std::size_t ReplayIndex::bytes() const {
  constexpr std::size_t header_bytes = 16'384;  // Mostly its cars.
  return header_bytes + chunks_.capacity() * sizeof(MotionChunk) +
         laps_.size() * race::max_laps * sizeof(LapEnd);
}

void ReplayIndex::for_each_frame(const FileSource& file, std::int64_t first_tick,
                                 std::int64_t last_tick,
                                 const std::function<void(const Frame&)>& visit) const {
  std::vector<MotionChunk> wanted;
  std::ranges::copy_if(chunks_, std::back_inserter(wanted), [&](const MotionChunk& chunk) {
    return chunk.last_tick >= first_tick && chunk.first_tick <= last_tick;
  });
  ReadAhead ahead(file, wanted.empty() ? 0 : wanted.back().offset + wanted.back().size);
  for (const MotionChunk& chunk : wanted) {
    const Motion motion =
        header_.motion({{}, decompress(ahead.at(chunk.offset, chunk.size), largest_indexed_chunk)});
    for (const Frame& frame : motion.frames) {
      if (frame.tick >= first_tick && frame.tick <= last_tick) {
        visit(frame);
      }
    }
  }
}

std::optional<Lap> ReplayIndex::lap(const FileSource& file, int racer, int number) const {
  if (racer < 0 || racer >= std::ssize(laps_) || number < 1 || number > std::ssize(laps_[racer])) {
    return std::nullopt;
  }
  std::int64_t began = header_.green_tick;
  double seconds_before = 0;
  for (const LapEnd& earlier : std::span(laps_[racer]).first(number - 1)) {
    began = earlier.tick;
    seconds_before += earlier.time_ms / 1000.0;
  }
  const LapEnd& end = laps_[racer][number - 1];
  Lap found{number, end.time_ms, end.unbroken, {}};
  for_each_frame(file, began - lap_overlap_ticks, std::int64_t{end.tick} + lap_overlap_ticks,
                 [&](const Frame& frame) {
                   if (found.samples.empty()) {
                     found.first_sample_at = header_.seconds_at(frame.tick) - seconds_before;
                   }
                   found.samples.push_back(frame.racers[racer]);
                 });
  return found;
}

}  // namespace hairpin::replay
