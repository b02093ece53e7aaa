#pragma once

#include "client/present/camera/follow_cameras.hpp"
#include "client/present/slope/trail_camera.hpp"

namespace hairpin::present {

/// The cameras of one rider. Both on-board cameras are at the rider's eyes.
class RiderCameras : public FollowCameras {
 public:
  /// `length` is the snowboard's, in metres.
  explicit RiderCameras(float length) : length_(length) {}

  CameraViews follow(const CameraFrame& frame) override;

 private:
  float length_;
  TrailCamera trail_;
};

}  // namespace hairpin::present
