#pragma once

#include "client/netcode/race_view.hpp"
#include "client/present/camera/camera_kind.hpp"
#include "client/present/camera/chase_camera.hpp"

namespace hairpin::present {

/// What the cameras are told each frame.
struct CameraFrame {
  const track::Track& track;
  const netcode::RaceView& view;  ///< The cameras follow `view.own()`.
  Vec2 look{0};                   ///< rad to the left, and up
  float seconds = 0;              ///< Of the race, since the last frame.
};

/// One frame from each camera.
struct CameraViews {
  render::CameraView chase;
  render::CameraView bonnet;
  render::CameraView cockpit;
  render::CameraView television;
  render::CameraView mirror = {};
  Vec3 velocity{0};       ///< m/s of the first three, for the wind and the Doppler shift
  float shake_scale = 0;  ///< How far a jolt shakes those three, against a real car's.
};

/// The cameras that follow one racer. A new set is made at each cut to another racer.
class FollowCameras {
 public:
  virtual ~FollowCameras() = default;
  virtual CameraViews follow(const CameraFrame& frame) = 0;
};

}  // namespace hairpin::present
