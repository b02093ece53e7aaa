#pragma once

#include "client/present/camera/follow_cameras.hpp"

namespace hairpin::present {

/// The cameras of a duel: over a fighter's shoulder, through their visor, and from the side. They
/// never shake, and cannot be turned.
class DuelCameras : public FollowCameras {
 public:
  CameraViews follow(const CameraFrame& frame) override;
};

}  // namespace hairpin::present
