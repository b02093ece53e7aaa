#pragma once

#include <optional>

#include "core/sim/car_state.hpp"
#include "core/track/track.hpp"

namespace hairpin::render {

struct CameraView {
  Vec3 position{0};
  Vec3 target = x_axis;
  float field_of_view = 1;  ///< rad, top to bottom
};

/// Follows a car from behind, swinging toward the way that it travels so that a slide shows.
class ChaseCamera {
 public:
  CameraView follow(const sim::CarState& car, const track::Track& track, float seconds);

 private:
  std::optional<Vec3> direction_;
  Vec3 last_position_{0};
  float speed_ = 0;
};

/// A slow drift round the front of a parked car, which stands to the right of the picture: for
/// menus.
CameraView showroom_view(const Pose& car, double seconds);

}  // namespace hairpin::render
