#pragma once

#include "client/present/effects/visuals.hpp"
#include "client/present/slope/rider_pose.hpp"

namespace hairpin::present {

/// Shows the riders and their snowboards, with their spray, tracks and shadows.
class RiderVisuals : public Visuals {
 public:
  explicit RiderVisuals(const race::Settings& settings);

  void show(const SceneFrame& frame) override;

 private:
  struct Rider {
    Vec3 paint;
    RiderPose pose = {};
  };

  std::vector<Rider> riders_;
};

}  // namespace hairpin::present
