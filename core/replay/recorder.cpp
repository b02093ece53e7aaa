#include "core/replay/recorder.hpp"

#include <nlohmann/json.hpp>

#include "core/replay/container.hpp"

namespace hairpin::replay {

ReplayWriter::ReplayWriter(const race::Settings& settings) : file_(start_file()) {
  const Json header{{"physics_version", physics::version},
                    {"ticks_per_second", physics::ticks_per_second},
                    {"green_tick", race::countdown_ticks},
                    {"race", race::settings_to_json(settings)}};
  append_chunk(file_, ChunkKind::header, dump_json(header));
}

void ReplayWriter::append(const RawSegment& raw) {
  const Segment segment = encoder_.encode(raw);
  append_chunk(file_, ChunkKind::inputs, segment.inputs);
  append_chunk(file_, ChunkKind::motion, segment.motion);
}

Bytes ReplayWriter::finish(const std::vector<race::Result>& results) && {
  append_chunk(file_, ChunkKind::results, dump_json(race::simulated_results_to_json(results)));
  return std::move(file_);
}

std::span<const race::RaceEvent> Recorder::step(race::Race& race,
                                                std::span<const race::Input> inputs) {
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

Bytes Recorder::finish(const race::Race& race) && {
  if (segment_.ticks_held(race) > 0) {
    flush(race);
  }
  return std::move(file_).finish(race::results_of(race));
}

void Recorder::flush(const race::Race& race) {
  segment_.cut(race, cut_);
  file_.append(cut_);
}

}  // namespace hairpin::replay
