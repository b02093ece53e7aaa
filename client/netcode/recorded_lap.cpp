#include "client/netcode/recorded_lap.hpp"

namespace hairpin::netcode {
namespace {

/// `known` is how far the racer had already got.
float metres_into_lap(const race::Course& course, Vec3 position, int gates_passed, float known) {
  const track::Event& event = course.event;
  if (!course.road.empty()) {
    const auto place = course.road.locate(position);
    return known + (place ? course.road.gap(course.road_distance(known), place->distance) : 0);
  }
  return gates_passed < std::ssize(event.checkpoints)
             ? event.gates[gates_passed] -
                   glm::distance(Vec2(position), Vec2(event.checkpoints[gates_passed].position))
             : event.gates.back();
}

}  // namespace

void RecordedLap::mark(const race::Course& course, const physics::Body& body, int gates_passed,
                       double seconds) {
  const physics::BodyState& state = body.state();
  const float steer_angle = body.gauges().steer_angle;
  const auto now = static_cast<float>(seconds);
  if (marks.empty()) {
    // A client hears late that a lap has begun.
    marks.push_back(
        {0, 0, {state.pose.position - state.velocity * now, state.pose.rotation}, steer_angle});
  }
  if (now > marks.back().seconds) {
    const float known = marks.back().metres;
    const float metres = metres_into_lap(course, state.pose.position, gates_passed, known);
    marks.push_back({now, std::max(metres, known), state.pose, steer_angle});
  }
}

std::optional<double> RecordedLap::seconds_at(double metres) const {
  const auto next = std::ranges::lower_bound(marks, metres, {}, &LapMark::metres);
  if (next == marks.end() || next == marks.begin()) {
    return next == marks.end() ? std::nullopt : std::optional(0.0);
  }
  const LapMark& last = *(next - 1);
  return last.seconds +
         (next->seconds - last.seconds) * (metres - last.metres) / (next->metres - last.metres);
}

RacerView RecordedLap::ghost_at(double seconds, const physics::Body& kind,
                                const track::Track& track) const {
  RacerView ghost{kind};
  ghost.faint = true;
  physics::BodyState& state = ghost.body->state();
  const auto next = std::ranges::upper_bound(marks, std::max(seconds, 0.0), {}, &LapMark::seconds);
  if (next == marks.end() || next == marks.begin()) {
    state.pose = marks.back().pose;
    ghost.status.absent = true;
    return ghost;
  }
  const LapMark& last = *(next - 1);
  const float step = next->seconds - last.seconds;
  const float share = std::max(static_cast<float>(seconds) - last.seconds, 0.0F) / step;
  state.pose = blend(last.pose, next->pose, share);
  state.velocity = (next->pose.position - last.pose.position) / step;
  ghost.body->readings().place = track.road.locate(state.pose.position);
  ghost.body->reenact({glm::mix(last.steer_angle, next->steer_angle, share)}, {}, track);
  return ghost;
}

}  // namespace hairpin::netcode
