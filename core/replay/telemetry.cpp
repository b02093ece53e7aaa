#include "core/replay/telemetry.hpp"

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

}  // namespace

std::string telemetry_csv(const Replay& replay) {
  const glm::dvec3 origin = replay.track().origin;
  std::string csv = "t,racer,x,y,z,speed,lap,position,throttle,brake,steer_rad,gear,rpm,grid\n";
  for (const Segment& segment : replay.segments) {
    for (const Frame& frame : replay.motion(segment).frames) {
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
  }
  return csv;
}

}  // namespace hairpin::replay
