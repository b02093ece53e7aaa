// The first byte says which chunk of a good replay the rest replaces, or that it is a whole file.
// Chunks are given unpacked, or hardly a change would get past their checksums. After the good
// replay's chunks comes one of motion from version 1.

#include "core/replay/classified.hpp"
#include "core/replay/lap_cut.hpp"
#include "core/replay/laps.hpp"
#include "core/replay/names.hpp"
#include "core/replay/recorder.hpp"
#include "core/replay/telemetry.hpp"
#include "core/replay/verify.hpp"
#include "core/track/track_folder.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace hairpin::test {
namespace {

struct Chunk {
  replay::ChunkKind kind;
  Bytes contents;
};

/// Of the present physics, so that it verifies; and short, so that each run is quick.
Bytes short_replay() {
  track::Track ring = *track::load_track(fuzz_fixture("track-v1")).track;
  ring.terrain.heights = track::Grey16Image(2, 2);
  ring.terrain.splat = track::RgbImage(2, 2);
  ring.vegetation = track::GreyImage(2, 2);
  const track::TrackFiles files = track::encode_track(ring);
  const auto track = std::make_shared<const track::Track>(track::decode_track(files, "ring"));
  race::Settings settings = race::settings_for(*track, "ring", 1);
  settings.cars = {catalogue::load_car("gt")};
  settings.enter({"Ada"});
  race::Race race(track, settings);
  replay::Recorder recorder(race);
  car::Controls controls;
  controls.set_throttle(1);
  while (race.tick() < race::countdown_ticks + 12) {
    recorder.step(race, std::vector<race::Input>{{controls}});
  }
  return replay::with_track(std::move(recorder).finish(race), track::pack_track(files));
}

std::vector<Chunk> chunks_of(Bytes file) {
  replay::ChunkReader reader(replay::file_in_memory(std::move(file)), "seed");
  std::vector<Chunk> chunks;
  while (const auto place = reader.next()) {
    chunks.push_back({place->kind, reader.contents(*place)});
  }
  return chunks;
}

const std::vector<Chunk>& usual_chunks() {
  static const std::vector<Chunk> chunks = chunks_of(short_replay());
  return chunks;
}

/// The index would not fit segments of another length, so it is left out unless it is the part
/// that is replaced.
Bytes with_part(std::size_t part, ByteView contents) {
  Bytes file = replay::start_file();
  for (std::size_t i = 0; i < usual_chunks().size(); ++i) {
    const Chunk& chunk = usual_chunks()[i];
    if (i == part || chunk.kind != replay::ChunkKind::index) {
      replay::append_chunk(file, chunk.kind, i == part ? contents : chunk.contents);
    }
  }
  return file;
}

Bytes with_motion_v1(ByteView contents) {
  Bytes file = replay::start_file();
  replay::append_chunk(file, replay::ChunkKind::header, usual_chunks().front().contents);
  replay::append_chunk(file, replay::ChunkKind::motion_v1, contents);
  return file;
}

}  // namespace

std::vector<Bytes> fuzz_seeds() {
  std::vector<Bytes> seeds;
  for (const Chunk& chunk : usual_chunks()) {
    seeds.push_back(static_cast<char>(seeds.size()) + chunk.contents);
  }
  const std::vector<Chunk> old = chunks_of(read_file(fuzz_fixture("slope.replay")));
  seeds.push_back(static_cast<char>(seeds.size()) +
                  std::ranges::find(old, replay::ChunkKind::motion_v1, &Chunk::kind)->contents);
  seeds.push_back('\x7F' + short_replay());
  for (const char* name : {"circuit.replay", "arena.replay", "slope.replay", "duel.replay"}) {
    seeds.push_back('\x7F' + read_file(fuzz_fixture(name)));
  }
  return seeds;
}

void fuzz(ByteView input) {
  ByteReader read(input);
  const std::size_t part = read.read<std::uint8_t>();
  const replay::Replay replay =
      replay::read_replay(part < usual_chunks().size()    ? with_part(part, read.rest())
                          : part == usual_chunks().size() ? with_motion_v1(read.rest())
                                                          : Bytes(read.rest()),
                          "fuzz");
  replay::verify(replay);
  replay::read_lap(replay, 0, 1);
  replay.read_blocks(1, 2, replay::Detail::all).next();
  replay::classified_results(replay);
  replay::renaming_patches(replay.file, {{0, "Another"}});
  replay::cut_lap(replay, 0, 1);
  replay::cut_lap(replay, 0, 2);
  replay::export_telemetry(replay, [](std::string_view) {});
}

}  // namespace hairpin::test
