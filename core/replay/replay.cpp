#include "core/replay/replay.hpp"

#include <climits>

#include <nlohmann/json.hpp>

#include "core/track/track_format.hpp"

namespace hairpin::replay {
namespace {

std::vector<race::Result> read_results(const Chunk& chunk, const race::Settings& settings,
                                       const std::string& source) {
  std::vector<race::Result> results =
      race::results_from_json(JsonView(parse_json(chunk.contents, source), source));
  for (race::Result& result : results) {
    if (result.slot >= std::ssize(settings.grid)) {
      throw Error("{} is damaged: its results have a racer who was not on the grid.", source);
    }
    result.entrant = settings.grid[result.slot];
    result.racer = settings.racer_of(result.entrant);
  }
  return results;
}

}  // namespace

track::Track Replay::track() const {
  if (track_package.empty()) {
    throw Error("the replay does not hold its track; it may have been cut short");
  }
  // Not checked against the hash, which a later release may work out from more fields.
  return track::decode_track(track::unpack_track(track_package), "the replay's track");
}

Replay read_header(std::uint32_t format_version, const Chunk& first, const std::string& source) {
  if (first.kind != ChunkKind::header) {
    throw Error("{} is damaged: it has no header.", source);
  }
  const Json parsed = parse_json(first.contents, source);
  const JsonView header(parsed, source);
  Replay replay;
  replay.format_version = format_version;
  replay.physics_version = header["physics_version"].integer(1, INT_MAX);
  replay.ticks_per_second = header["ticks_per_second"].integer(1, 1000);
  replay.green_tick = header["green_tick"].integer(0, 100'000);
  replay.settings = race::settings_from_json(header["race"]);
  return replay;
}

Replay read_replay(ByteView file, const std::string& source) {
  std::vector<Chunk> chunks = read_chunks(file, source);
  Replay replay = read_header(format_version_of(file, source),
                              chunks.empty() ? Chunk{} : chunks.front(), source);
  Bytes inputs;
  for (Chunk& chunk : chunks) {
    if (chunk.kind == ChunkKind::track) {
      replay.track_package = std::move(chunk.contents);
    } else if (chunk.kind == ChunkKind::inputs) {
      inputs = std::move(chunk.contents);
    } else if (chunk.kind == ChunkKind::motion) {
      replay.segments.push_back({std::exchange(inputs, {}), std::move(chunk.contents)});
    } else if (chunk.kind == ChunkKind::results) {
      replay.results = read_results(chunk, replay.settings, source);
    }
  }
  return replay;
}

}  // namespace hairpin::replay
