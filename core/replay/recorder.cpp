#include "core/replay/recorder.hpp"

#include <nlohmann/json.hpp>

#include "core/replay/container.hpp"

namespace hairpin::replay {

ReplayWriter::ReplayWriter(const rules::RaceSettings& settings) : file_(start_file()) {
  const Json header{{"physics_version", sim::physics_version},
                    {"ticks_per_second", sim::ticks_per_second},
                    {"green_tick", rules::countdown_ticks},
                    {"race", rules::settings_to_json(settings)}};
  append_chunk(file_, ChunkKind::header, dump_json(header));
}

void ReplayWriter::append(const RawSegment& raw) {
  const Segment segment = encoder_.encode(raw);
  append_chunk(file_, ChunkKind::inputs, segment.inputs);
  append_chunk(file_, ChunkKind::motion, segment.motion);
}

Bytes ReplayWriter::finish(const std::vector<rules::Result>& results) && {
  append_chunk(file_, ChunkKind::results, dump_json(rules::simulated_results_to_json(results)));
  return std::move(file_);
}

std::span<const rules::RaceEvent> Recorder::step(rules::Race& race,
                                                 std::span<const rules::Input> inputs) {
  if (race.over()) {
    return {};
  }
  const auto events = race.step(inputs);
  segment_.add(race, inputs, events);
  if (segment_.ticks_held(race) == ticks_per_segment) {
    flush(race);
  }
  return events;
}

Bytes Recorder::finish(const rules::Race& race) && {
  if (segment_.ticks_held(race) > 0) {
    flush(race);
  }
  return std::move(file_).finish(rules::results_of(race));
}

void Recorder::flush(const rules::Race& race) {
  segment_.cut(race, cut_);
  file_.append(cut_);
}

}  // namespace hairpin::replay
