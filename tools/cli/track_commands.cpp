#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/track/track_folder.hpp"
#include "tools/cli/commands.hpp"

namespace hairpin::cli {

void track_import(const ImportCommand& command, Output& output) {
  const track::ImportedTrack imported = track::import_track(
      track::read_centre_line(read_file(command.file, track::max_centre_line_bytes),
                              command.file.string()),
      command.options);
  track::write_track_files(imported.files, command.out, command.force);

  const track::Road& road = imported.track.road;
  std::string text;
  for (const std::string& warning : imported.warnings) {
    text += fmt::format("Note: {}\n", warning);
  }
  text += fmt::format("Made {}: {} of {:.0f} m.\n", command.out.string(),
                      road.closed() ? "a circuit" : "an open road", road.length());
  output.result({{"length_m", std::round(road.length() * 100.0) / 100},
                 {"closed", road.closed()},
                 {"warnings", imported.warnings},
                 {"hash", imported.track.hash}},
                text);
}

void track_line(const LineCommand& command, Output& output) {
  const auto track = track::load_track(track::find_track(command.track)).track;
  const sim::CarSettings car = sim::parse_car(sim::read_car_file(command.car));
  const sim::Performance performance = sim::measure(car);
  const ai::Route route(track->road, ai::Lane::racing, car.size.y, performance);
  const ai::RacingLine& line = route.line();
  const std::vector<float> speeds = route.lap_speeds(performance);

  // Stations are evenly spaced along the centre line, and so bunch up inside corners.
  const int steps = line.closed() ? line.size() : line.size() - 1;
  double length = 0;
  for (int i = 0; i < steps; ++i) {
    length += line[i].step;
  }
  const double spacing = length / std::round(length / 3.5);
  std::string csv = "x_m,y_m,speed_mps\n";
  double next = 0;
  for (int i = 0; i < steps; next -= line[i++].step) {
    for (; next < line[i].step && length > spacing / 2; next += spacing, length -= spacing) {
      const double share = next / line[i].step;
      const glm::dvec2 point = glm::dvec2(track->origin) + line.point_after(i, share);
      csv += fmt::format("{:.4f},{:.4f},{:.4f}\n", point.x, point.y,
                         std::lerp(speeds[i], speeds[line.wrap(i + 1)], share));
    }
  }
  output.result({{"csv", csv}}, csv);
}

}  // namespace hairpin::cli
