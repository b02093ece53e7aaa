#pragma once

#include "client/present/presenter.hpp"

namespace hairpin::present {

/// What the player is doing to the camera. Each figure is from -1 to 1.
struct CameraInput {
  Vec2 look{0};  ///< Left and up.
  bool back = false;
  Vec3 move{0};  ///< Forward, left and up, for the free camera.
};

/// One player's camera: it picks among the mode's cameras, and adds looking around, shaking and
/// free flight. The presenter must outlive it.
class CameraRig {
 public:
  explicit CameraRig(const Presenter& presenter) : presenter_(presenter) {}

  /// Follows `view.own()`. `seconds` are real ones, and `pace` is how fast the race goes in them.
  void update(CameraKind kind, const netcode::RaceView& view, const CameraInput& input,
              float seconds, float pace);

  const render::CameraView& view() const { return view_; }
  Vec3 velocity() const { return velocity_; }  ///< m/s
  const render::CameraView& mirror() const { return mirror_; }

  bool shakes = true;

 private:
  const Presenter& presenter_;
  std::unique_ptr<FollowCameras> cameras_;
  render::CameraView view_;
  render::CameraView mirror_;
  Vec3 velocity_{0};
  Vec2 look_{0};
  float jolt_ = 0;  ///< 0 to 1
  int seat_ = -1;
};

}  // namespace hairpin::present
