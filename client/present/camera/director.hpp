#pragma once

#include "client/netcode/race_view.hpp"
#include "client/present/camera/camera_kind.hpp"

namespace hairpin::present {

/// Chooses whom to show, and from where, as a television director would.
class Director {
 public:
  struct Shot {
    int racer = 0;
    CameraKind kind = CameraKind::television;
  };

  /// Holds each shot for some seconds, unless there is a crash to cut to.
  Shot direct(const netcode::RaceView& view);

 private:
  Shot shot_;
  std::optional<double> cut_at_;
  int cuts_ = 0;
};

}  // namespace hairpin::present
