#include "core/ai/learning.hpp"

#include <glm/gtx/spline.hpp>

#include "core/base/error.hpp"

namespace hairpin::ai {
namespace {

constexpr int steps_between_traces = 8;
constexpr float slowest_copied = 6;   // m/s. Less was a spin or a stop, and no lesson.
constexpr float seam_length = 200;    // m over which the lap's start is bent to meet its end
constexpr float longest_unseen = 40;  // m of a circuit
constexpr float unlimited = 1e3F;     // m/s

struct Mark {
  double along;  ///< m along the road, not wrapped
  float offset;
  float speed;
};

/// The lap in road coordinates, finely spaced, with any stretch that was driven twice taken once.
std::vector<Mark> marks_of(const track::Road& road, std::span<const Trace> lap) {
  std::vector<Mark> marks;
  const auto first = lap.empty() ? std::nullopt : road.locate(lap.front().position, 4);
  if (!first) {
    return marks;
  }
  track::RoadPlace place = *first;
  double along = place.distance;
  for (std::size_t i = 1; i + 2 < lap.size(); ++i) {
    for (int step = 0; step < steps_between_traces; ++step) {
      const float share = static_cast<float>(step) / steps_between_traces;
      const Vec3 point = glm::catmullRom(lap[i - 1].position, lap[i].position, lap[i + 1].position,
                                         lap[i + 2].position, share);
      const float before = place.distance;
      place = road.project(point, place.segment);
      along += road.gap(before, place.distance);
      if (marks.empty() || along > marks.back().along + 0.05) {
        marks.push_back({along, place.offset, glm::mix(lap[i].speed, lap[i + 1].speed, share)});
      }
    }
  }
  return marks;
}

/// From a standing start until the first lift, the speeds say nothing of the driver.
void forget_the_launch(std::vector<Mark>& marks) {
  if (marks.front().speed > slowest_copied) {
    return;
  }
  float fastest = 0;
  for (auto mark = marks.begin(); mark != marks.end() && mark->speed > fastest - 1; ++mark) {
    fastest = std::max(fastest, std::exchange(mark->speed, unlimited));
  }
}

Mark mark_at(const std::vector<Mark>& marks, double along) {
  const auto after = std::clamp(std::ranges::lower_bound(marks, along, {}, &Mark::along),
                                marks.begin() + 1, marks.end() - 1);
  const Mark& before = *(after - 1);
  const auto share = static_cast<float>(
      std::clamp((along - before.along) / (after->along - before.along), 0.0, 1.0));
  return {along, glm::mix(before.offset, after->offset, share),
          glm::mix(before.speed, after->speed, share)};
}

}  // namespace

Guide learn_guide(const track::Road& road, const car::Settings& car, Lines lines, float grip,
                  std::span<const Trace> lap) {
  std::vector<Mark> marks = marks_of(road, lap);
  if (marks.size() < 2 || (road.closed() && marks.back().along - marks.front().along <
                                                road.length() - longest_unseen)) {
    throw Error("The lap does not go round this track.");
  }
  forget_the_launch(marks);

  // On a circuit the last lap's worth is kept, and its start is bent to carry on from its end.
  const double start = road.closed() ? marks.back().along - road.length() : 0;
  const float mismatch = road.closed() ? marks.back().offset - mark_at(marks, start).offset : 0;
  const RacingLine& usual = *lines.front();
  std::vector<float> offsets;
  std::vector<float> caps;
  for (int i = 0; i < usual.size(); ++i) {
    const float distance = usual.distance_of(i);
    const float into_lap = road.wrap(distance - start);
    const Mark mark = mark_at(marks, start + into_lap);
    const track::RoadSection section = road.section(distance);
    const float seam =
        1 - glm::smoothstep(0.0F, std::min(seam_length, road.length() / 4), into_lap);
    offsets.push_back(std::clamp(mark.offset + mismatch * seam,
                                 std::min(car.size.y - section.right.barrier, 0.0F),
                                 std::max(section.left.barrier - car.size.y, 0.0F)));
    caps.push_back(std::max(mark.speed, slowest_copied));
  }
  lines.front() = std::make_shared<const RacingLine>(road, car.size.y, Lane::racing, offsets);
  return {road, car, lines, grip, caps};
}

}  // namespace hairpin::ai
