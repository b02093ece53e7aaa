#include "core/replay/recorder.hpp"

#include <nlohmann/json.hpp>

#include "core/replay/index.hpp"

namespace hairpin::replay {
namespace {

constexpr const char* recording_name = "The recording";

/// `file` must outlive it.
FileSource source_of(const Bytes& file) {
  return {file.size(),
          [&file](std::size_t offset, std::size_t count) { return file.substr(offset, count); }};
}

}  // namespace

ReplayWriter::ReplayWriter(const Header& header)
    : ReplayWriter(header.racer_count(), start_file(), {}) {
  append_chunk(file_, ChunkKind::header, write_header(header));
}

void ReplayWriter::append(const Segment& segment) {
  append_chunk(file_, ChunkKind::segment, encoder_.encode(segment));
  checksum_ = segment.checksum;
}

void ReplayWriter::rewrite_header(const Header& header) {
  const ChunkPlace old = ChunkReader(source_of(file_), recording_name).next().value();
  Bytes chunk;
  append_chunk(chunk, ChunkKind::header, write_header(header));
  file_.replace(old.offset, old.end - old.offset, chunk);
}

Bytes ReplayWriter::finish(const std::optional<std::vector<race::Result>>& results) {
  // The index is worked out from the file, since another writer may have begun it.
  const std::string source = recording_name;
  const FileSource written = source_of(file_);
  const std::size_t header_end = ChunkReader(written, source).next().value().end;
  Bytes index;
  append_chunk(index, ChunkKind::index,
               to_bytes(build_index(written, source, racers_, header_end, file_.size())));
  file_.insert(header_end, index);
  if (results) {
    append_chunk(file_, ChunkKind::results, dump_json(race::simulated_results_to_json(*results)));
  }
  return std::exchange(file_, {});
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
  return file_.finish(race::results_of(race));
}

void Recorder::flush(const race::Race& race) {
  segment_.cut(race, cut_);
  file_.append(cut_, Precision::fine);
}

}  // namespace hairpin::replay
