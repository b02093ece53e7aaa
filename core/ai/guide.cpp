#include "core/ai/guide.hpp"

namespace hairpin::ai {
namespace {

constexpr float edge_grip = 0.7F;           // With two wheels off the asphalt.
constexpr float pit_braking_share = 0.55F;  // Gentle, since those behind do not expect it.
constexpr float pit_limit_margin = 6;  // m before the wall at which the car is down to the limit
constexpr float least_slowing =
    0.15F;  // Share of its speed that a car must lose for a bend to count as a corner.

std::vector<float> pit_lane_caps(const track::Road& road, const RacingLine& line,
                                 const car::Performance& car, std::span<const float> usual) {
  const track::PitLane& lane = *road.pit_lane();
  const float braking = pit_braking_share * car.at(30).brake;
  std::vector<float> caps;
  for (int i = 0; i < line.size(); ++i) {
    const float into = road.into_pit_lane(line.distance_of(i));
    const float to_go = std::max(lane.wall_start() - pit_limit_margin - into, 0.0F);
    const float cap = into > lane.wall_end()
                          ? 1e3F
                          : std::sqrt(square(0.97F * lane.speed_limit) + 2 * braking * to_go);
    caps.push_back(usual.empty() ? cap : std::min(cap, usual[i]));
  }
  return caps;
}

/// `usual`, lowered where the track's author has set a speed. One on the racing line holds in every
/// lane.
std::vector<float> noted_caps(const track::Road& road, const RacingLine& line, Lane lane,
                              std::span<const float> usual) {
  constexpr float slowest = 5;  // m/s
  std::vector<float> caps(usual.begin(), usual.end());
  for (const track::LineNote& note : road.line_notes()) {
    if (note.speed > 0 && (is_about(note, lane) || is_about(note, Lane::racing))) {
      caps.resize(line.size(), 1e3F);
      for (const int step : {-1, 0, 1}) {
        float& cap = caps[line.wrap(line.nearest_station(note.distance) + step)];
        cap = std::min(cap, std::max(note.speed, slowest));
      }
    }
  }
  return caps;
}

std::vector<Corner> find_corners(const RacingLine& line, const std::vector<float>& speeds) {
  const auto speed = [&](int i) { return speeds[line.wrap(i)]; };
  std::vector<Corner> corners;
  for (int apex = 0; apex < line.size(); ++apex) {
    if (speed(apex) >= speed(apex - 1) || speed(apex) > speed(apex + 1)) {
      continue;
    }
    int start = apex;
    while (speed(start - 1) > speed(start)) {
      --start;
    }
    if (speed(apex) < (1 - least_slowing) * speed(start)) {
      corners.push_back(
          {line.distance_of(line.wrap(start)), line.distance_of(apex), line[apex].curvature > 0});
    }
  }
  return corners;
}

}  // namespace

Guide::Guide(const track::Road& road, const car::Settings& car, const Lines& lines, float grip,
             std::span<const float> caps)
    : grip_(grip), performance_(car::measure(car, grip)) {
  for (const Lane lane : road_lanes) {
    const auto& path = lines[routes_.size()];
    routes_.emplace_back(path, performance_, at_edge(lane) ? edge_grip : 1,
                         noted_caps(road, *path, lane, caps));
  }
  if (road.pit_lane()) {
    routes_.emplace_back(lines.back(), performance_, 1,
                         pit_lane_caps(road, *lines.back(), performance_, caps));
  }
  corners_ = find_corners(line(), route(Lane::racing).lap_speeds(performance_));
}

const Corner* Guide::next_corner(float distance) const {
  const auto found = std::ranges::lower_bound(corners_, distance, {}, &Corner::apex);
  if (found != corners_.end()) {
    return &*found;
  }
  return line().closed() && !corners_.empty() ? corners_.data() : nullptr;
}

}  // namespace hairpin::ai
