#pragma once

#include "core/base/geometry.hpp"

namespace hairpin::sim {

/// How a tyre's grip rises and falls with slip.
struct TyreSettings {
  float peak_friction = 1.4F;     ///< Force over load at the peak, on dry asphalt, at rest load.
  float peak_slip_ratio = 0.1F;   ///< Sliding speed over road speed.
  float peak_slip_angle = 0.12F;  ///< rad
  float sliding_share = 0.8F;     ///< Share of the peak left in a full slide, 0 to 1.
  float load_sensitivity = 0.1F;  ///< Share of the friction lost when the load doubles.
};

/// The most force that a tyre can give, in newtons, on dry asphalt.
float peak_force(const TyreSettings& tyre, float load, float rest_load);

/// The sliding speeds, along and across, at which the tyre gives its peak force at `road_speed`.
Vec2 peak_slide(const TyreSettings& tyre, float road_speed);

/// The share of the peak force that a tyre gives, along and across, for each unit of `slip`: the
/// sliding speeds over `peak_slide`. Braking and cornering share one friction ellipse.
float grip_per_slip(const TyreSettings& tyre, Vec2 slip);

}  // namespace hairpin::sim
