#pragma once

// From the player's room to their place in the game, and what they can reach there.

#include "client/xr/tracking.hpp"

namespace hairpin::xr {

class Seat {
 public:
  /// The next head that it is shown becomes the camera's place and, but for its tilt, its axes.
  void recentre() { origin_.reset(); }

  /// Converts from the room's axes to the camera's. `adjustment` moves the player from there, in
  /// metres.
  Tracking place(Tracking room, Vec3 adjustment);

 private:
  std::optional<Pose> origin_;
};

/// Where a controller points on the panel, from 0 to 1 across and down. Empty if it is off it.
std::optional<Vec2> panel_point(const Pose& aim, float aspect);

/// The cockpit's wheel. It turns with the hands that grip its rim, and springs back when let go.
class HeldWheel {
 public:
  static constexpr float full_lock = 1.6F;  ///< rad

  /// `pose` is the wheel's, in the camera's axes. It turns about its x axis.
  explicit HeldWheel(const Pose& pose) : pose_(pose) {}

  /// Returns how far it is turned to the left, from -1 to 1.
  float update(const Tracking& seated, float seconds);

 private:
  Pose pose_;
  std::array<std::optional<float>, 2> holds_;  ///< rad: where on the rim each hand last was.
  float angle_ = 0;                            ///< rad to the left
};

}  // namespace hairpin::xr
