#include "core/race/progress.hpp"

namespace hairpin::race {
namespace {

/// Inside a tight corner the centre line goes by much faster than the car does, but not this fast.
constexpr float longest_stride = 15;  // m
/// A car may be this far outside a barrier, flying or leaning over it, and still be on the course.
constexpr float course_margin = 2;  // m

}  // namespace

double Course::gate_distance(int gate) const {
  const int laps = gate / gates_per_lap();
  return laps * static_cast<double>(event.gates.back()) + event.gates[gate % gates_per_lap()];
}

void Course::put_at(Progress& progress, double travelled) const {
  progress.travelled = travelled;
  progress.segment = road.place_at(road_distance(travelled)).segment;
  progress.off_course = false;
}

std::optional<float> Course::follow(Progress& progress, Vec3 from, Vec3 to,
                                    const std::optional<track::RoadPlace>& place) const {
  const float last = road_distance(progress.travelled);
  // A car in the air over a bridge is found above the wrong road, so its own stretch is asked too.
  const bool nearby = place && std::abs(road.gap(last, place->distance)) <= longest_stride;
  const track::RoadPlace at =
      nearby || (place && progress.off_course) ? *place : road.project(to, progress.segment);
  const track::RoadSide side = road.side_at(at);
  const float stride = road.gap(last, at.distance);
  if (stride > longest_stride || std::abs(at.offset) > side.barrier + course_margin) {
    progress.off_course = true;
    return std::nullopt;
  }
  if (std::abs(at.offset) > side.width + track_limit || progress.off_course) {
    progress.cut += std::max(stride - glm::distance(from, to), 0.0F);
  }
  const double before = progress.travelled;
  progress.travelled += stride;
  progress.segment = at.segment;
  progress.off_course = false;

  const double gate = gate_distance(progress.gates_passed);
  if (progress.travelled < gate) {
    return std::nullopt;
  }
  ++progress.gates_passed;
  return before < gate ? static_cast<float>((gate - before) / stride) : 0;
}

}  // namespace hairpin::race
