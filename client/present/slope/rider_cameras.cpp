#include "client/present/slope/rider_cameras.hpp"

#include "client/present/camera/placement.hpp"
#include "client/present/camera/television.hpp"
#include "core/physics/placement.hpp"

namespace hairpin::present {

CameraViews RiderCameras::follow(const CameraFrame& frame) {
  constexpr Vec3 eye{0.62F, 0, 1.55F};
  const physics::BodyState& state = frame.view.own().state();
  const render::CameraView chase =
      trail_.follow(state.pose, state.velocity, frame.track, frame.seconds, frame.look);
  // A rider looks where they are going, whichever end of the snowboard leads.
  const Pose facing{
      state.pose.position,
      physics::facing(state.velocity + (chase.target - chase.position), state.pose.up())};
  const render::CameraView own_eyes =
      on_board_view(facing, eye, {-length_ / 2, 0, 1.65F}, frame.look);
  return {.chase = chase,
          .bonnet = own_eyes,
          .cockpit = own_eyes,
          .television = television_view(state.pose.position, state.velocity, frame.track),
          .velocity = state.velocity,
          .shake_scale = 1};
}

}  // namespace hairpin::present
