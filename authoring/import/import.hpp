#pragma once

#include <optional>
#include <string>
#include <vector>

#include "authoring/import/centre_line.hpp"
#include "core/track/track_format.hpp"

namespace hairpin::importer {

inline constexpr double default_road_width = 12;  ///< m

struct ImportOptions {
  std::optional<double> width;  ///< m; replaces any widths in the file
  std::optional<bool> closed;   ///< Judged from the points if not given.
  std::string title;            ///< If empty, it comes from the file or from its name.
};

struct ImportedTrack {
  track::TrackFiles files;
  track::Track track;  ///< What `files` decode to.
  std::vector<std::string> warnings;
};

/// Makes a raceable track of a centre line. Throws Error, naming the line, if it cannot.
ImportedTrack import_track(CentreLine line, const ImportOptions& options = {});

}  // namespace hairpin::importer
