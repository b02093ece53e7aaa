#include "core/replay/recorder.hpp"

#include <nlohmann/json.hpp>

#include "core/replay/container.hpp"
#include "core/rules/results.hpp"

namespace hairpin::replay {
namespace {

constexpr int ticks_per_segment = 5 * sim::ticks_per_second;

}  // namespace

Recorder::Recorder(const rules::Race& race) : file_(start_file()), segment_(race) {
  const Json header{{"physics_version", sim::physics_version},
                    {"ticks_per_second", sim::ticks_per_second},
                    {"green_tick", rules::countdown_ticks},
                    {"race", rules::settings_to_json(race.settings())}};
  append_chunk(file_, ChunkKind::header, dump_json(header));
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
  append_chunk(file_, ChunkKind::results,
               dump_json(rules::results_to_json(rules::results_of(race))));
  return std::move(file_);
}

void Recorder::flush(const rules::Race& race) {
  const Segment segment = segment_.take(race);
  append_chunk(file_, ChunkKind::inputs, segment.inputs);
  append_chunk(file_, ChunkKind::motion, segment.motion);
}

}  // namespace hairpin::replay
