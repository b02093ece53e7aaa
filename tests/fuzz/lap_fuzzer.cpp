// The reader of a stored best lap. No mutation could keep a checksum right, so an input is a file
// without one.

#include "client/netcode/lap_file.hpp"
#include "core/base/digest.hpp"
#include "core/track/track_folder.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace hairpin::test {

std::vector<Bytes> fuzz_seeds() {
  netcode::RecordedLap lap{2000, std::vector<netcode::LapMark>(3)};
  for (int index = 0; index < 3; ++index) {
    lap.marks[index].seconds = static_cast<float>(index);
    lap.marks[index].pose.position.x = lap.marks[index].metres = 10 * static_cast<float>(index);
  }
  return {"Hairpin lap 1\n" + to_bytes(lap)};
}

void fuzz(ByteView input) {
  static const track::NamedTrack venue = track::load_track(fuzz_fixture("track-v1"));
  static const catalogue::CarPointer car = catalogue::load_car("gt");
  const std::size_t start = input.find('\n') + 1;  // 0 if there is no first line
  const netcode::RecordedLap lap =
      netcode::read_lap_file(Bytes(input).insert(start, digest(input.substr(start))));
  // What was read must also be safe to race against.
  for (const double at : {0.0, 0.5, 1.5, 15.0}) {
    lap.seconds_at(at);
    lap.ghost_at(at, *car->body, *venue.track);
  }
}

}  // namespace hairpin::test
