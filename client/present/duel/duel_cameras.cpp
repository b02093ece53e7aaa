#include "client/present/duel/duel_cameras.hpp"

#include "client/present/camera/placement.hpp"
#include "core/bodies/fighter/sword.hpp"

namespace hairpin::present {
namespace {

render::CameraView visor_view(const Pose& fighter) {
  return {.position = fighter.to_world(fighter::fighter_eye),
          .target = fighter.to_world(fighter::fighter_eye + Vec3(1, 0, -0.12F)),
          .field_of_view = 1.35F,
          .near = 0.1F};
}

render::CameraView shoulder_view(const Pose& fighter, const track::Track& track) {
  return {in_the_clear(fighter.to_world({-2.1F, -1.1F, 1}), fighter.position, track, 0.3F),
          fighter.to_world({1.6F, 0, 0.1F})};
}

render::CameraView ringside_view(const Pose& first, const Pose& second, const track::Track& track) {
  const Vec3 middle = (first.position + second.position) / 2.0F;
  const float away = 3.2F + 0.5F * glm::distance(first.position, second.position);
  return {in_the_clear(middle - away * first.left() + 0.7F * z_axis, middle, track, 0.3F), middle,
          0.8F};
}

}  // namespace

CameraViews DuelCameras::follow(const CameraFrame& frame) {
  const netcode::RaceView& view = frame.view;
  const Pose& own = view.own().state().pose;
  return {.chase = shoulder_view(own, frame.track),
          .bonnet = visor_view(own),
          .cockpit = visor_view(own),
          .television = ringside_view(view.racers.front().state().pose,
                                      view.racers.back().state().pose, frame.track)};
}

}  // namespace hairpin::present
