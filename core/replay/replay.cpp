#include "core/replay/replay.hpp"

#include <climits>

#include <nlohmann/json.hpp>

#include "core/track/track_format.hpp"

namespace hairpin::replay {

track::Track Replay::track() const {
  if (track_package.empty()) {
    throw Error("the replay does not hold its track; it may have been cut short");
  }
  // Not checked against the hash, which a later release may work out from more fields.
  return track::decode_track(track::unpack_track(track_package), "the replay's track");
}

Replay read_header(const Chunk& first, const std::string& source) {
  if (first.kind != ChunkKind::header) {
    throw Error("{} is damaged: it has no header.", source);
  }
  const Json parsed = parse_json(first.contents, source);
  const JsonView header(parsed, source);
  Replay replay;
  replay.physics_version = header["physics_version"].integer(1, INT_MAX);
  replay.ticks_per_second = header["ticks_per_second"].integer(1, 1000);
  replay.green_tick = header["green_tick"].integer(0, 100'000);
  replay.settings = rules::settings_from_json(header["race"]);
  return replay;
}

Replay read_replay(ByteView file, const std::string& source) {
  std::vector<Chunk> chunks = read_chunks(file, source);
  Replay replay = read_header(chunks.empty() ? Chunk{} : chunks.front(), source);
  Bytes inputs;
  for (Chunk& chunk : chunks) {
    if (chunk.kind == ChunkKind::track) {
      replay.track_package = std::move(chunk.contents);
    } else if (chunk.kind == ChunkKind::inputs) {
      inputs = std::move(chunk.contents);
    } else if (chunk.kind == ChunkKind::motion) {
      replay.segments.push_back({std::exchange(inputs, {}), std::move(chunk.contents)});
    } else if (chunk.kind == ChunkKind::results) {
      replay.results =
          rules::results_from_json(JsonView(parse_json(chunk.contents, source), source));
    }
  }
  return replay;
}

}  // namespace hairpin::replay
