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
      glm::distance(view.racers[rider].state().pose.position, view.own().state().pose.position);
  return (view.racers[rider].faint ? 0.5F : 1) * glm::smoothstep(3.5F, 5.0F, range) *
         glm::smoothstep(0.7F, 1.8F, apart);
}

/// Leaves a rider's track, and throws up their spray.
void cut_snow(const SceneFrame& frame, int rider, float lean, float rate) {
  const netcode::RacerView& racer = frame.view.racers.at(rider);
  const snowboard::State& state = snowboard_in(racer).state();
  const snowboard::Readings& edge = snowboard_in(racer).readings();
  const Vec3 at = state.pose.position;
  const float pace = edge.load > 0 ? std::min(state.speed() / 14, 1.0F) : 0;
  const float skid = state.fallen_ticks > 0 ? 1 : glm::smoothstep(0.5F, 2.0F, edge.slip);
  frame.skid_marks.follow(
      rider, at + 0.03F * z_axis,
      glm::normalize(glm::cross(state.pose.up(), state.velocity + 0.01F * state.pose.forward())),
      edge.load > 0 ? 0.2F - 0.08F * skid : 0, 0.17F + 0.5F * skid);
  // The spray flies out of the turn, or ahead of a snowboard that is thrown sideways.
  const Vec3 thrown = 0.55F * state.velocity + (1 + 2 * skid) * state.pose.up() -
                      std::copysign(4 * skid, lean) * state.pose.left();
  frame.particles.emit("powder", (10 + 70 * skid) * pace * rate,
                       at - state.velocity * frame.seconds, at, thrown, 0.6F + 0.6F * skid);
  frame.particles.emit("snow_grains", (40 + 200 * skid) * pace * rate,
                       at - state.velocity * frame.seconds, at, thrown);
  if (frame.last != nullptr && snowboard_in(frame.last->racers.at(rider)).state().air_ticks > 20 &&
      state.air_ticks == 0) {
    frame.particles.emit("powder", rate > 0 ? 14 : 0, at, at, 0.6F * state.velocity + 2.0F * z_axis,
                         1.3F);
  }
}

}  // namespace

RiderVisuals::RiderVisuals(const race::Settings& settings) {
  for (const race::Entrant& entrant : settings.entrants) {
    riders_.push_back({scenery::linear_colour(entrant.colour)});
  }
}

void RiderVisuals::show(const SceneFrame& frame) {
  constexpr float spray_reach = 70;       // m from the camera
  constexpr float inside_a_rider = 0.8F;  // m from the head
  for (int index = 0; index < std::ssize(riders_); ++index) {
    Rider& rider = riders_[index];
    const netcode::RacerView& racer = frame.view.racers.at(index);
    if (racer.status.absent) {
      continue;
    }
    const float range = glm::distance(racer.state().pose.position + 1.3F * z_axis, frame.eye());
    rider.pose.advance(snowboard_in(racer).state(), frame.seconds);
    if (!racer.faint) {
      add_foot_shadow(frame, racer.state().pose, {0.6F, 0.1F});
      cut_snow(frame, index, rider.pose.lean(), range < spray_reach ? frame.rate() : 0);
    }
    if (const float opacity = rider_opacity(frame.view, index, range); opacity > 0) {
      frame.figures.push_back({"board", rider.pose.snowboard(), 1, rider.paint, opacity});
      frame.scene.actors.push_back(
          person("rider", rider.pose.bones(), rider.paint, opacity, range < inside_a_rider));
    }
  }
}

}  // namespace hairpin::present
