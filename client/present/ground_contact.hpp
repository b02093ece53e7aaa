#pragma once

#include <array>

#include "core/track/surface.hpp"

namespace hairpin::present {

/// One place where a racer meets the ground: a tyre, or a snowboard's edge.
struct GroundContact {
  float load = 0;  ///< N; 0 in the air
  float slip = 0;  ///< 1 at the peak of the grip; more is a slide.
  track::Surface surface = track::Surface::asphalt;
};

/// Those that a racer does not have bear no load.
using GroundContacts = std::array<GroundContact, 4>;

}  // namespace hairpin::present
