#pragma once

#include <deque>

#include "client/render/camera.hpp"
#include "core/track/track.hpp"

namespace hairpin::present {

/// Follows a rider along the way that they have come, so that it swings through each turn after
/// them, and takes no notice of a spin.
class TrailCamera {
 public:
  /// `look` turns the camera about the rider: radians to the left, and up.
  render::CameraView follow(const Pose& pose, Vec3 velocity, const track::Track& track,
                            float seconds, Vec2 look = Vec2(0));

 private:
  std::deque<Vec3> trail_;  ///< The newest first.
  float speed_ = 0;         ///< m/s, smoothed
};

}  // namespace hairpin::present
