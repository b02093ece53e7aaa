#include "client/present/slope/rider_visuals.hpp"

#include "client/present/effects/foot_shadow.hpp"

namespace hairpin::present {
namespace {

/// Riders pass through each other, so one who would hide the player's own fades.
float rider_opacity(const netcode::RaceView& view, int rider, float range) {
  if (rider == view.seat) {
    return 1;
  }
  const float apart =
      glm::distance(view.racers[rider].car.pose.position, view.own().car.pose.position);
  return glm::smoothstep(3.5F, 5.0F, range) * glm::smoothstep(0.7F, 1.8F, apart);
}

/// Leaves a rider's track, and throws up their spray.
void cut_snow(const SceneFrame& frame, int rider, float lean, float rate) {
  const netcode::RacerView& racer = frame.view.racers.at(rider);
  const sim::CarState& board = racer.car;
  const sim::WheelReading& edge = racer.readings.wheels[0];
  const Vec3 at = board.pose.position;
  const float pace = edge.load > 0 ? std::min(board.speed() / 14, 1.0F) : 0;
  const float skid =
      racer.status.rider.fallen_ticks > 0 ? 1 : glm::smoothstep(0.5F, 2.0F, edge.slip);
  frame.skid_marks.follow(
      rider, at + 0.03F * z_axis,
      glm::normalize(glm::cross(board.pose.up(), board.velocity + 0.01F * board.pose.forward())),
      edge.load > 0 ? 0.2F - 0.08F * skid : 0, 0.17F + 0.5F * skid);
  // The spray flies out of the turn, or ahead of a board that is thrown sideways.
  const Vec3 thrown = 0.55F * board.velocity + (1 + 2 * skid) * board.pose.up() -
                      std::copysign(4 * skid, lean) * board.pose.left();
  frame.particles.emit("powder", (10 + 70 * skid) * pace * rate,
                       at - board.velocity * frame.seconds, at, thrown, 0.6F + 0.6F * skid);
  frame.particles.emit("snow_grains", (40 + 200 * skid) * pace * rate,
                       at - board.velocity * frame.seconds, at, thrown);
  if (frame.last != nullptr && frame.last->racers.at(rider).status.rider.air_ticks > 20 &&
      racer.status.rider.air_ticks == 0) {
    frame.particles.emit("powder", rate > 0 ? 14 : 0, at, at, 0.6F * board.velocity + 2.0F * z_axis,
                         1.3F);
  }
}

}  // namespace

RiderVisuals::RiderVisuals(const rules::RaceSettings& settings) {
  for (const rules::Entrant& entrant : settings.entrants) {
    riders_.push_back({scenery::linear_colour(entrant.colour)});
  }
}

void RiderVisuals::show(const SceneFrame& frame) {
  constexpr float spray_reach = 70;       // m from the camera
  constexpr float inside_a_rider = 0.8F;  // m from the head
  for (int index = 0; index < std::ssize(riders_); ++index) {
    Rider& rider = riders_[index];
    const netcode::RacerView& racer = frame.view.racers.at(index);
    const float range = glm::distance(racer.car.pose.position + 1.3F * z_axis, frame.eye());
    rider.pose.advance(racer, frame.seconds);
    add_foot_shadow(frame, racer.car.pose, {0.6F, 0.1F});
    cut_snow(frame, index, rider.pose.lean(), range < spray_reach ? frame.rate() : 0);
    if (const float opacity = rider_opacity(frame.view, index, range); opacity > 0) {
      frame.figures.push_back({"board", rider.pose.board(), 1, rider.paint, opacity});
      frame.scene.actors.push_back(
          person("rider", rider.pose.bones(), rider.paint, opacity, range < inside_a_rider));
    }
  }
}

}  // namespace hairpin::present
