#pragma once

#include "client/input/bindings.hpp"
#include "client/render/stereo.hpp"

namespace hairpin::xr {

/// A controller's x axis is the way that it points, and its grip's runs out through the thumb.
struct Hand {
  // Each is empty while it is not tracked.
  std::optional<Pose> grip;
  std::optional<Pose> aim;
};

/// Where the player will be when the next frame is seen, with x forward and z up.
struct Tracking {
  std::vector<render::Eye> eyes;  ///< The left first.
  std::array<Hand, 2> hands;      ///< Likewise.
  input::Readings readings;

  Pose head() const { return blend(eyes.front().pose, eyes.back().pose, 0.5F); }
};

}  // namespace hairpin::xr
