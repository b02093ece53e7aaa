// The first byte says which of a track's files the rest is, or that it is a whole package, or
// what a model holds before that is compressed.

#include "core/track/track_folder.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace hairpin::test {
namespace {

constexpr std::array track_parts{&track::TrackFiles::json, &track::TrackFiles::height_png,
                                 &track::TrackFiles::splat_png, &track::TrackFiles::vegetation_png};

constexpr std::string_view ring_with_pits = R"({"version": 1, "title": "", "origin_m": [0, 0, 0],
"terrain": {"corner_m": [-99, -99], "cell_m": 6, "lowest_m": -1, "highest_m": 9},
"events": [{"name": "a", "mode": "circuit", "start_m": 50, "checkpoints_m": [30], "grid": [[6, 2], [9, -2]]}],
"road": {"closed": true, "pit_lane": {"side": "right", "start_m": 9, "apron_m": 20, "wall_m": 5, "boxes": 1,
"speed_limit_kmh": 60}, "nodes": [[20,0,0,0,3,4,1,3,14,0], [14,14,0,0,3,4,1,3,14,0], [0,20,1,0,3,4,1,3,14,0],
[-14,14,0,0.1,3,4,1,3,14,0], [-20,0,0,0,3,4,1,3,14,0], [-14,-14,0,0,3,4,1,3,14,0], [0,-20,0,0,3,4,1,3,14,0],
[14,-14,0,0,3,4,1,3,14,0]]}})";

/// Small, so that each run is quick.
track::TrackFiles usual_files() {
  return {std::string(ring_with_pits), track::encode_png(track::Grey16Image(4, 4)),
          track::encode_png(track::RgbImage(4, 4)), track::encode_png(track::GreyImage(4, 4))};
}

}  // namespace

std::vector<Bytes> fuzz_seeds() {
  std::vector<Bytes> seeds{'\4' + track::pack_track(usual_files())};
  const track::TrackFiles with_model = track::read_track_files(fuzz_fixture("track-with-model"));
  seeds.push_back('\4' + track::pack_track(with_model));
  seeds.push_back('\5' + to_bytes(track::decode_model(with_model.models.front())));
  for (const track::TrackFiles& files :
       {usual_files(), with_model, track::read_track_files(fuzz_fixture("track-v1")),
        track::read_track_files(fuzz_fixture("track-v2"))}) {
    for (std::size_t part = 0; part < track_parts.size(); ++part) {
      seeds.push_back(static_cast<char>(part) + files.*track_parts[part]);
    }
  }
  return seeds;
}

void fuzz(ByteView input) {
  static const track::TrackFiles usual = usual_files();
  ByteReader read(input);
  const std::size_t part = read.read<std::uint8_t>();
  track::TrackFiles files = usual;
  if (part < track_parts.size()) {
    files.*track_parts[part] = read.rest();
  } else if (part == track_parts.size() + 1) {
    track::decode_model({"fuzz", encode_model(from_bytes<track::PropModel>(read.rest()))});
  } else {
    files = track::unpack_track(read.rest());
  }
  const auto track = std::make_shared<const track::Track>(track::decode_track(files, "fuzz"));
  race::Settings settings = race::settings_for(*track, "fuzz", 1);
  settings.cars = {catalogue::load_car(std::string(race::mode_named(settings.mode).default_car))};
  settings.entrants.resize(std::min<std::size_t>(track->events.front().grid.size(), 2));
  race::Race race(track, settings);
  race_briefly(race);
}

}  // namespace hairpin::test
