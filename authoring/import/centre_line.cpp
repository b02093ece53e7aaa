#include "authoring/import/centre_line.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::importer {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// Earth-centred coordinates on the WGS 84 ellipsoid.
glm::dvec3 on_ellipsoid(glm::dvec2 degrees) {
  constexpr double equator_radius = 6378137.0;
  constexpr double eccentricity_squared = 6.69437999014e-3;
  const glm::dvec2 angle = degrees * radians_per_degree;
  const double radius =
      equator_radius / std::sqrt(1 - eccentricity_squared * square(std::sin(angle.y)));
  return {radius * std::cos(angle.y) * std::cos(angle.x),
          radius * std::cos(angle.y) * std::sin(angle.x),
          radius * (1 - eccentricity_squared) * std::sin(angle.y)};
}

/// Projects the points onto the plane that touches the Earth at the first one, which avoids a seam
/// at 180°.
void project_to_metres(CentreLine& line) {
  const glm::dvec2 angle = line.points.front().at * radians_per_degree;
  const glm::dvec3 first = on_ellipsoid(line.points.front().at);
  const glm::dvec3 east(-std::sin(angle.x), std::cos(angle.x), 0);
  const glm::dvec3 north(-std::sin(angle.y) * std::cos(angle.x),
                         -std::sin(angle.y) * std::sin(angle.x), std::cos(angle.y));
  for (LinePoint& point : line.points) {
    if (std::abs(point.at.x) > 360 || std::abs(point.at.y) > 90) {
      throw Error("{}: {}, {} is not a longitude and a latitude in degrees.",
                  line.place(point.line), point.at.x, point.at.y);
    }
    const glm::dvec3 step = on_ellipsoid(point.at) - first;
    if (glm::length(step) > max_road_length) {
      throw Error("{}: this point is {:.0f} km from the first, past the limit of {:.0f} km.",
                  line.place(point.line), glm::length(step) / 1000, max_road_length / 1000);
    }
    point.at = {glm::dot(step, east), glm::dot(step, north)};
  }
}

}  // namespace

void CentreLine::add(const LinePoint& point) {
  if (points.size() == max_centre_line_points) {
    throw Error("{}: this passes the limit of 200,000 points. Thin the line out.",
                place(point.line));
  }
  if (std::abs(point.at.x) > 1e8 || std::abs(point.at.y) > 1e8 || std::abs(point.height) > 1e5) {
    throw Error("{}: {:g}, {:g} at height {:g} is too far away to be in metres.", place(point.line),
                point.at.x, point.at.y, point.height);
  }
  points.push_back(point);
}

std::string CentreLine::place(int line) const {
  return fmt::format("{}, {} {}", source, line_word, line);
}

CentreLine read_centre_line(std::string_view file, std::string source) {
  CentreLine line;
  line.source = std::move(source);
  const std::string text = decode_text(file);
  const std::string_view body = trimmed(text);
  if (body.empty()) {
    throw Error("{} is empty.", line.source);
  }
  if (body.find('\0') != std::string_view::npos) {
    throw Error("{} is not a text file. Save it as CSV, GeoJSON or GPX.", line.source);
  }
  if (body.starts_with('{') || body.find("\"coordinates\":") != std::string_view::npos) {
    read_geojson(text, line);
  } else if (body.starts_with('<')) {
    read_gpx(text, line);
  } else {
    read_csv(text, line);
  }
  if (line.points.size() < 2) {
    throw Error("{} has {}, which is too few for a road.", line.source,
                line.points.empty() ? "no points" : "one point");
  }
  if (line.geographic) {
    project_to_metres(line);
  }
  return line;
}

}  // namespace hairpin::importer
