// The first byte says which chunk of a good replay the rest replaces, or that it is a whole file.
// Chunks are given unpacked, or hardly a change would get past their checksums.

#include "core/replay/classified.hpp"
#include "core/replay/container.hpp"
#include "core/replay/index.hpp"
#include "core/replay/laps.hpp"
#include "core/replay/recorder.hpp"
#include "core/replay/telemetry.hpp"
#include "core/replay/verify.hpp"
#include "core/track/track_folder.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace hairpin::test {
namespace {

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

const std::vector<replay::Chunk>& usual_chunks() {
  static const std::vector<replay::Chunk> chunks = replay::read_chunks(short_replay(), "seed");
  return chunks;
}

}  // namespace

std::vector<Bytes> fuzz_seeds() {
  std::vector<Bytes> seeds;
  for (const replay::Chunk& chunk : usual_chunks()) {
    seeds.push_back(static_cast<char>(seeds.size()) + chunk.contents);
  }
  seeds.push_back('\x7F' + short_replay());
  for (const char* name : {"circuit.replay", "arena.replay", "slope.replay", "duel.replay"}) {
    seeds.push_back('\x7F' + read_file(fuzz_fixture(name)));
  }
  return seeds;
}

void fuzz(ByteView input) {
  ByteReader read(input);
  const std::size_t part = read.read<std::uint8_t>();
  Bytes file(read.rest());
  if (part < usual_chunks().size()) {
    file = replay::start_file();
    for (const replay::Chunk& chunk : usual_chunks()) {
      replay::append_chunk(file, chunk.kind,
                           &chunk == &usual_chunks()[part] ? read.rest() : chunk.contents);
    }
  }
  const replay::FileSource source{file.size(), [&](std::size_t offset, std::size_t count) {
                                    return file.substr(offset, count);
                                  }};
  try {
    replay::ReplayIndex(source).lap(source, 0, 1);
  } catch (const Error&) {
    // The other reader may still take it.
  }
  const replay::Replay replay = replay::read_replay(file, "fuzz");
  replay::verify(replay);
  replay::laps_of(replay, 0);
  replay::telemetry_csv(replay);
  replay::classified_results(replay);
}

}  // namespace hairpin::test
