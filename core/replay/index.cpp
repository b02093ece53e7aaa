#include "core/replay/index.hpp"

#include "core/replay/segment_reader.hpp"

namespace hairpin::replay {
namespace {

/// `unbroken` says, by racer, whether the lap that is under way is still so.
void add_laps(const std::vector<race::RaceEvent>& events, std::vector<bool>& unbroken,
              std::vector<std::vector<LapEnd>>& laps) {
  for (const race::RaceEvent& event : events) {
    if (event.racer >= laps.size()) {
      continue;
    }
    if (breaks_lap(event.kind)) {
      unbroken[event.racer] = false;
    } else if (event.kind == race::EventKind::lap && laps[event.racer].size() < race::max_laps) {
      laps[event.racer].push_back({event.tick, event.value, unbroken[event.racer]});
      unbroken[event.racer] = true;
    }
  }
}

}  // namespace

Index read_index(ByteView contents, int racers) {
  auto index = from_bytes<Index>(contents);
  const auto is_too_many = [](const auto& laps) { return laps.size() > race::max_laps; };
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
  std::vector<bool> unbroken(racers, true);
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
    add_laps(segment->motion.events, unbroken, index.laps);
  }
  return index;
}

}  // namespace hairpin::replay
