#include "core/replay/replay.hpp"

#include <nlohmann/json.hpp>

#include "core/track/track_format.hpp"

namespace hairpin::replay {
namespace {

std::vector<race::Result> read_results(ByteView contents, const race::Settings& settings,
                                       const std::string& source) {
  std::vector<race::Result> results =
      race::results_from_json(JsonView(parse_json(contents, source), source));
  for (race::Result& result : results) {
    if (result.slot >= std::ssize(settings.grid)) {
      throw Error("{} is damaged: its results have a racer who was not on the grid.", source);
    }
    result.entrant = settings.grid[result.slot];
    result.racer = settings.racer_of(result.entrant);
  }
  return results;
}

Index stored_index(ByteView contents, const Replay& replay) {
  try {
    return read_index(contents, replay.racer_count());
  } catch (const Error& error) {
    throw Error("{} has a damaged index: {}.", replay.source, error.what());
  }
}

}  // namespace

Bytes Replay::track_package() const {
  if (!track_chunk) {
    throw Error("the replay does not hold its track; it may have been cut short");
  }
  return ChunkReader(file, source, track_chunk->offset, track_chunk->end).contents(*track_chunk);
}

track::Track Replay::track() const {
  const track::TrackFiles files = track::unpack_track(track_package());
  // Not checked against the hash, which a later release may work out from more fields.
  return track::decode_track(files, "the replay's track");
}

SegmentReader Replay::read_blocks(std::size_t first, std::size_t end, Detail detail) const {
  const auto offset_of = [&](std::size_t block) {
    return segments_offset +
           (block < index.blocks.size() ? index.blocks[block].offset : index.length);
  };
  return {{file, source, offset_of(first), offset_of(end)}, racer_count(), detail};
}

void Replay::for_each_segment(Detail detail,
                              const std::function<void(const Segment&)>& visit) const {
  SegmentReader segments = read_blocks(0, index.blocks.size(), detail);
  while (const std::optional<Segment> segment = segments.next()) {
    visit(*segment);
  }
}

void Replay::for_each_motion(std::int64_t first_tick, std::int64_t last_tick,
                             const std::function<void(const Motion&)>& visit) const {
  const auto block_at = [&](std::int64_t tick) -> std::size_t {
    return std::ranges::lower_bound(index.blocks, tick, {}, &Block::last_tick) -
           index.blocks.begin();
  };
  SegmentReader segments =
      read_blocks(block_at(first_tick), block_at(std::max(first_tick, last_tick)) + 1, Detail::all);
  while (const std::optional<Segment> segment = segments.next()) {
    visit(segment->motion);
  }
}

void Replay::for_each_frame(std::int64_t first_tick, std::int64_t last_tick,
                            const std::function<void(const Frame&)>& visit) const {
  for_each_motion(first_tick, last_tick, [&](const Motion& motion) {
    for (const Frame& frame : motion.frames) {
      if (frame.tick >= first_tick && frame.tick <= last_tick) {
        visit(frame);
      }
    }
  });
}

void Replay::check_intact() const {
  if (index !=
      build_index(file, source, racer_count(), segments_offset, segments_offset + index.length)) {
    throw Error("{} has a damaged index: it is not that of the race.", source);
  }
  if (track_chunk) {
    track_package();
  }
}

Replay open_replay(FileSource file, const std::string& source) {
  ChunkReader chunks(file, source);
  Replay replay;
  replay.format_version = chunks.format_version();
  replay.file = std::move(file);
  replay.source = source;
  const std::optional<ChunkPlace> header = chunks.next();
  if (!header || header->kind != ChunkKind::header) {
    throw Error("{} is damaged: it has no header.", source);
  }
  static_cast<Header&>(replay) = read_header(chunks.contents(*header), source);

  bool has_index = false;
  std::size_t segments_end = replay.segments_offset = header->end;
  while (const std::optional<ChunkPlace> place = chunks.next()) {
    if (place->kind == ChunkKind::index && !std::exchange(has_index, true)) {
      replay.index = stored_index(chunks.contents(*place), replay);
      replay.segments_offset = place->end;
      chunks.skip(replay.index.length);
    } else if (place->kind == ChunkKind::results) {
      replay.results = read_results(chunks.contents(*place), replay.settings, source);
    } else if (place->kind == ChunkKind::track) {
      replay.track_chunk = place;
    } else {
      segments_end = place->end;
    }
  }
  if (!has_index) {
    replay.index =
        build_index(replay.file, source, replay.racer_count(), header->end, segments_end);
  }
  return replay;
}

Replay open_replay(const std::filesystem::path& file) {
  return open_replay(file_on_disk(file), file.string());
}

Replay read_replay(Bytes file, const std::string& source) {
  return open_replay(file_in_memory(std::move(file)), source);
}

}  // namespace hairpin::replay
