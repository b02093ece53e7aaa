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

}  // namespace hairpin::cli
