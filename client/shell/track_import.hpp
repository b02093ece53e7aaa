#pragma once

// Makes one of the player's tracks from a file, as `hairpin track import` does.

#include <array>
#include <optional>

#include "client/shell/track_choice.hpp"

namespace hairpin::shell {

inline constexpr std::string_view height_map_extension = ".png";
inline constexpr std::array<std::string_view, 7> importable_extensions{
    ".csv", ".tsv", ".txt", ".gpx", ".geojson", ".json", height_map_extension};

struct ImportRequest {
  std::filesystem::path file;
  std::string title;                      ///< If empty, it comes from the file.
  std::optional<double> road_width = {};  ///< m. It replaces the file's.

  // For a height map.
  std::string mode = {};  ///< Empty if the file is a centre line.
  glm::dvec2 size{0};     ///< m from west to east, and from north to south
  double relief = 0;      ///< m from black up to white
  double tilt = 0;        ///< Degrees down from the top edge.
};

struct ImportOutcome {
  TrackChoice track;
  std::vector<std::string> notes;  ///< What the import had to assume or change.
};

/// Blocks. The new track's name is not that of any of `known`. Throws Error, naming the line and
/// the cause, and then writes nothing.
ImportOutcome import_own_track(const ImportRequest& request, const std::vector<TrackChoice>& known);

}  // namespace hairpin::shell
