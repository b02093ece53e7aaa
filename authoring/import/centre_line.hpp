#pragma once

// A road as someone's file describes it, before it is made raceable.

#include <string>
#include <string_view>
#include <vector>

#include "core/maths/geometry.hpp"
#include "platform/files.hpp"

namespace hairpin::importer {

inline constexpr std::size_t max_centre_line_points = 200'000;
inline constexpr std::size_t max_centre_line_bytes = 32 * mebibyte;
inline constexpr double max_road_length = 100'000;  ///< m
inline constexpr double min_road_width = 4;         ///< m
inline constexpr double max_road_width = 60;        ///< m

struct LinePoint {
  glm::dvec2 at{0};   ///< m
  double height = 0;  ///< m
  double left = 0;    ///< m of road to the left
  double right = 0;   ///< m of road to the right
  int line = 0;       ///< The line of the file that gave it, for messages.
  double bank = 0;    ///< Rise for each metre to the left.
};

struct CentreLine {
  std::string source;              ///< The file's name.
  std::string line_word = "line";  ///< What `LinePoint::line` counts.
  std::string title;
  std::vector<LinePoint> points;
  bool has_widths = false;
  bool geographic = false;  ///< The file gave degrees.
  std::vector<std::string> warnings;

  /// Throws Error at the limit on points.
  void add(const LinePoint& point);

  /// Names a place in the file, such as "circuit.csv, line 41".
  std::string place(int line) const;
};

/// Reads CSV, GeoJSON or GPX, going by the contents. Degrees become metres from the first point.
/// Throws Error with the line and the cause.
CentreLine read_centre_line(std::string_view file, std::string source);

// One reader for each format. They leave degrees as they are: longitude in x, latitude in y.
void read_csv(std::string_view text, CentreLine& line);
void read_geojson(std::string_view text, CentreLine& line);
void read_gpx(std::string_view text, CentreLine& line);

}  // namespace hairpin::importer
