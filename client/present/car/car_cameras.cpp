#include "client/present/car/car_cameras.hpp"

#include "client/present/camera/placement.hpp"
#include "client/present/camera/television.hpp"

namespace hairpin::present {

CameraViews CarCameras::follow(const CameraFrame& frame) {
  const physics::BodyState& state = frame.view.own().state();
  const car::Settings& settings = car_.settings;
  const Pose& pose = state.pose;
  const Vec3 eye = car_.driver_eye();
  const Vec3 bonnet(settings.body_centre().x + 0.62F * settings.scale, 0, eye.z + 0.1F);
  const Vec3 tail(settings.body_centre().x - settings.size.x / 2, 0, eye.z + 0.2F);
  CameraViews views{
      .chase = chase_.follow(pose, state.velocity, frame.track, frame.seconds, frame.look,
                             settings.scale),
      .bonnet = on_board_view(pose, bonnet, tail, frame.look),
      .cockpit = on_board_view(pose, car_.has_cockpit ? eye : bonnet, tail, frame.look),
      .television = television_view(pose.position, state.velocity, frame.track),
      .mirror = rear_view(pose, tail),
      .velocity = state.velocity,
      .shake_scale = settings.scale};
  if (car_.has_cockpit) {
    views.cockpit.in_cockpit = !looks_back(frame.look);
    views.cockpit.up = pose.up();
    views.cockpit.near = 0.22F;
  }
  return views;
}

}  // namespace hairpin::present
