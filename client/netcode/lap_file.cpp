#include "client/netcode/lap_file.hpp"

#include "core/base/digest.hpp"
#include "core/base/text.hpp"

namespace hairpin::netcode {
namespace {

constexpr std::string_view lap_file_start = "Hairpin lap ";

bool is_possible_mark(const LapMark& mark) {
  constexpr float most = 1e7F;  // s or m, far more than any session or track has
  return mark.seconds >= 0 && mark.seconds < most && mark.metres >= 0 && mark.metres < most &&
         glm::length(mark.pose.position) < most && std::abs(mark.steer_angle) < pi &&
         std::abs(glm::length(mark.pose.rotation) - 1) < 0.1F;
}

}  // namespace

Bytes lap_file_of(const RecordedLap& lap) {
  const Bytes bytes = to_bytes(lap);
  return fmt::format("{}{}\n", lap_file_start, lap_file_version) + digest(bytes) + bytes;
}

std::int64_t version_of_lap_file(ByteView contents) {
  const std::size_t end = contents.find('\n');
  if (!contents.starts_with(lap_file_start) || end == ByteView::npos) {
    return 0;
  }
  return parse_integer(contents.substr(0, end).substr(lap_file_start.size())).value_or(0);
}

RecordedLap read_lap_file(ByteView contents) {
  if (version_of_lap_file(contents) != lap_file_version) {
    throw Error("it does not start as a lap does");
  }
  ByteReader read(contents.substr(contents.find('\n') + 1));
  if (const ByteView sum = read.take(digest({}).size()); sum != digest(read.rest())) {
    throw Error("its checksum is wrong");
  }
  auto lap = from_bytes<RecordedLap>(read.rest());
  if (lap.time_ms <= 0 || lap.marks.empty() || !std::ranges::all_of(lap.marks, is_possible_mark) ||
      !std::ranges::is_sorted(lap.marks, {}, &LapMark::seconds) ||
      !std::ranges::is_sorted(lap.marks, {}, &LapMark::metres)) {
    throw Error("it holds an impossible lap");
  }
  return lap;
}

}  // namespace hairpin::netcode
