#include "core/replay/telemetry.hpp"

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/track/track_format.hpp"

namespace hairpin::replay {
namespace {

/// Quoted where need be, and never a formula to a spreadsheet, since strangers choose the names.
std::string csv_cell(std::string text) {
  if (text.find_first_of("=+-@") == 0) {
    text.insert(0, "'");
  }
  if (text.find_first_of(",\"\n") == std::string::npos) {
    return text;
  }
  std::string quoted = "\"";
  for (const char letter : text) {
    quoted.append(letter == '"' ? 2 : 1, letter);
  }
  return quoted + '"';
}

/// Far cheaper than decoding the track.
glm::dvec3 origin_of(const Replay& replay) {
  const std::string source = "the replay's track";
  const Json layout =
      parse_json(decode_text(track::unpack_track(replay.track_package()).json), source);
  const auto cells = JsonView(layout, source)["origin_m"].items(3, 3);
  constexpr double any = std::numeric_limits<double>::max();
  return {cells[0].number(-any, any), cells[1].number(-any, any), cells[2].number(-any, any)};
}

}  // namespace

void export_telemetry(const Replay& replay, const std::function<void(std::string_view)>& write) {
  const glm::dvec3 origin = origin_of(replay);
  write("t,racer,x,y,z,speed,lap,position,throttle,brake,steer_rad,gear,rpm,grid\n");
  replay.for_each_segment(Detail::all, [&](const Segment& segment) {
    std::string csv;
    for (const Frame& frame : segment.motion.frames) {
      for (std::size_t racer = 0; racer < frame.racers.size(); ++racer) {
        const Sample& sample = frame.racers[racer];
        if (frame.tick < replay.green_tick || sample.finished) {
          continue;
        }
        const glm::dvec3 at = origin + sample.position;
        csv += fmt::format(
            "{:.1f},{},{:.4f},{:.4f},{:.4f},{:.3f},{},{},{:.2f},{:.2f},{:.3f},{},{:.0f},{}\n",
            replay.seconds_at(frame.tick), csv_cell(replay.settings.entrants[racer].name), at.x,
            at.y, at.z, sample.speed, sample.lap, sample.place, sample.throttle, sample.brake,
            sample.steer_angle, sample.gear, sample.rpm,
            replay.settings.slot_of(static_cast<int>(racer)) + 1);
      }
    }
    write(csv);
  });
}

}  // namespace hairpin::replay
