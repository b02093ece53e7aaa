#include "core/replay/index.hpp"

#include "core/replay/segment_reader.hpp"

namespace hairpin::replay {
namespace {

/// `under_way` has each racer's present lap.
void add_laps(const std::vector<race::RaceEvent>& events, std::vector<LapEnd>& under_way,
              std::vector<std::vector<LapEnd>>& laps) {
  const auto in_range = [](std::int64_t ms) {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(ms, 0, INT32_MAX));
  };
  for (const race::RaceEvent& event : events) {
    if (event.racer >= laps.size()) {
      continue;
    }
    LapEnd& lap = under_way[event.racer];
    if (breaks_lap(event.kind)) {
      lap.unbroken = false;
    } else if (event.kind == race::EventKind::lap_start) {
      lap = {.start_ms = in_range(event.value)};
    } else if (event.kind == race::EventKind::lap &&
               laps[event.racer].size() < race::max_laps_driven) {
      laps[event.racer].push_back({event.tick, lap.start_ms, event.value, lap.unbroken});
      lap = {.start_ms = in_range(std::int64_t{lap.start_ms} + event.value)};
    }
  }
}

}  // namespace

Index read_index(ByteView contents, int racers) {
  auto index = from_bytes<Index>(contents);
  const auto is_too_many = [](const auto& laps) { return laps.size() > race::max_laps_driven; };
  const auto is_out_of_order = [](const Block& one, const Block& next) {
    return next.offset <= one.offset || next.last_tick < one.last_tick;
  };
  if (std::ssize(index.laps) != racers || std::ranges::any_of(index.laps, is_too_many) ||
      std::ranges::adjacent_find(index.blocks, is_out_of_order) != index.blocks.end() ||
      (!index.blocks.empty() && index.blocks.back().offset >= index.length)) {
    throw Error("it does not fit the race");
  }
  return index;
}

Index build_index(const FileSource& file, const std::string& source, int racers, std::size_t offset,
                  std::size_t end) {
  Index index;
  index.length = end - offset;
  index.laps.resize(racers);
  std::vector<LapEnd> under_way(racers);
  int last_tick = -1;
  SegmentReader segments({file, source, offset, end}, racers, Detail::events);
  while (const std::optional<Segment> segment = segments.next()) {
    const std::vector<Frame>& frames = segment->motion.frames;
    const std::size_t block = segments.block_offset() - offset;
    if (index.blocks.empty() || index.blocks.back().offset != block) {
      index.blocks.push_back({block});
    }
    index.blocks.back().last_tick = last_tick = frames.empty() ? last_tick : frames.back().tick;
    index.frame_count += static_cast<std::uint32_t>(frames.size());
    index.has_inputs = index.has_inputs || !segment->run.inputs.empty();
    add_laps(segment->motion.events, under_way, index.laps);
  }
  return index;
}

}  // namespace hairpin::replay
