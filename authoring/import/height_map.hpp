#pragma once

#include "authoring/import/import.hpp"

namespace hairpin::importer {

struct HeightMapOptions {
  std::string mode;    ///< A mode whose events are courses in open country.
  glm::dvec2 size{0};  ///< m from west to east, and from north to south
  double relief = 0;   ///< m from black up to white
  double tilt = 0;     ///< Degrees by which it slopes down from its top edge.
  std::string title;   ///< If empty, it is made from the file's name.
};

bool is_png(std::string_view file);

/// Makes a raceable track of a height map, with a course and a free roam. Throws Error, naming
/// `source`, if it cannot.
ImportedTrack import_height_map(std::string_view png, const std::string& source,
                                const HeightMapOptions& options);

}  // namespace hairpin::importer
