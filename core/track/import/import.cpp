#include "core/track/import/import.hpp"

#include "core/base/error.hpp"
#include "core/track/import/cross_sections.hpp"
#include "core/track/import/landscape.hpp"
#include "core/track/import/outline.hpp"
#include "core/track/import/smoothing.hpp"

namespace hairpin::track {
namespace {

constexpr double steepest_road = 0.45;  // Rise over run.
constexpr float gate_spacing = 150;     // m
constexpr float first_slot = 6;         // m behind the line
constexpr float slot_spacing = 4.5F;    // m, in a staggered grid

void set_widths(CentreLine& line, std::optional<double> width) {
  if (width && !(*width >= min_road_width && *width <= max_road_width)) {
    throw Error("The width must be {:g} to {:g} m, not {:g}.", min_road_width, max_road_width,
                *width);
  }
  if (width && line.has_widths) {
    line.warnings.push_back(fmt::format("The file's widths were replaced by {:g} m.", *width));
  }
  if (width || !line.has_widths) {
    for (LinePoint& point : line.points) {
      point.left = width.value_or(default_road_width) / 2;
      point.right = point.left;
    }
  }
}

void check_gradients(const Path& path, const CentreLine& line) {
  for (int i = 0; i < path.segment_count(); ++i) {
    const double grade = std::abs(path[i + 1].height - path[i].height) / node_spacing;
    if (grade > steepest_road) {
      throw Error(
          "{}: the road has a slope of {:.0f}% here, past the limit of {:.0f}%. Check the heights.",
          line.place(path[i].line), grade * 100, steepest_road * 100);
    }
  }
}

/// Zero, unless the road is so far from there that single precision would make it rough.
glm::dvec3 choose_origin(const Path& path) {
  glm::dvec3 low(path[0].at, path[0].height);
  glm::dvec3 high = low;
  for (const LinePoint& point : path.points) {
    low = glm::min(low, glm::dvec3(point.at, point.height));
    high = glm::max(high, glm::dvec3(point.at, point.height));
  }
  const glm::dvec3 middle = (low + high) / 2.0;
  return glm::length(middle) < 3000 ? glm::dvec3(0) : glm::round(middle / 1000.0) * 1000.0;
}

/// Two staggered columns, or one where the road is narrow or bends sharply.
std::vector<GridSlot> lay_out_grid(const Road& road, float start, float room) {
  std::vector<GridSlot> grid;
  float behind = first_slot;
  while (std::ssize(grid) < max_grid_slots && behind <= room) {
    const RoadSection section = road.section(start - behind);
    const float width = section.left.width + section.right.width;
    const float turn = angle_between(road.section(start - behind - 2 * slot_spacing).forward,
                                     road.section(start - behind + slot_spacing).forward);
    const bool two_abreast = width >= 7 && std::abs(turn) < 0.5F;
    const float column = two_abreast ? std::min(width / 4, 3.0F) : 0;
    grid.push_back({behind, (section.left.width - section.right.width) / 2 +
                                (grid.size() % 2 == 0 ? column : -column)});
    behind += two_abreast ? slot_spacing : 2 * slot_spacing;
  }
  return grid;
}

Event lay_out_event(const Road& road) {
  Event event;
  float distance = road.length();
  if (road.closed()) {
    event.grid = lay_out_grid(road, 0, road.length() * 0.75F);
  } else {
    // An open road gives its first stretch to the grid, and its last to stopping.
    event.start = std::floor(std::min(160.0F, road.length() * 0.4F));
    event.grid = lay_out_grid(road, event.start, event.start - first_slot);
    distance = std::floor(road.length() - event.start - std::min(120.0F, road.length() * 0.15F));
  }
  const int gates = std::max(3, static_cast<int>(distance / gate_spacing));
  for (int gate = 1; gate <= gates; ++gate) {
    event.gates.push_back(distance * static_cast<float>(gate) / static_cast<float>(gates));
  }
  return event;
}

}  // namespace

ImportedTrack import_track(CentreLine line, const ImportOptions& options) {
  set_widths(line, options.width);
  const Path outline = outline_of(line, options.closed);
  // Satellite heights are off by metres from one fix to the next.
  Path path = smooth_road(outline, line.geographic ? 30 : 8);
  const std::vector<Crossing> crossings = build_bridges(path, line);
  check_gradients(path, line);

  const glm::dvec3 origin = choose_origin(path);
  Road road = build_road(path, crossings, origin, line);
  if (const double change = road.length() / outline.length() - 1; std::abs(change) > 0.015) {
    line.warnings.push_back(fmt::format("Smoothing changed the length by {:+.1f}%.", change * 100));
  }
  Landscape land = landscape_around(road);
  const Event event = lay_out_event(road);
  std::string title = options.title.empty() ? line.title : options.title;
  if (title.empty()) {
    title = std::filesystem::path(line.source).stem().string();
  }
  TrackFiles files = encode_track({title,
                                   origin,
                                   std::move(road),
                                   std::move(land.terrain),
                                   {event},
                                   std::move(land.vegetation),
                                   std::move(land.lakes),
                                   {},
                                   {}});
  Track track = decode_track(files, line.source);
  return {std::move(files), std::move(track), std::move(line.warnings)};
}

}  // namespace hairpin::track
