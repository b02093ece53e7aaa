#pragma once

#include "core/bodies/car/per_wheel.hpp"
#include "core/bodies/car/settings.hpp"

namespace hairpin::car {

inline PerWheel of_axles(const Settings& car, float AxleSettings::*field) {
  return by_axle(car.axles[0].*field, car.axles[1].*field);
}

/// A car's four tyres.
class Tyres {
 public:
  explicit Tyres(const Settings& car) : front_(car.axles[0].tyre), rear_(car.axles[1].tyre) {}

  /// The most force that each can give, in newtons, on dry asphalt.
  PerWheel peak_force(PerWheel load, PerWheel rest_load) const {
    const PerWheel extra_load = least(load / rest_load - 1, all_wheels(3));
    return load * each(&TyreSettings::peak_friction) *
           (1 - each(&TyreSettings::load_sensitivity) * extra_load);
  }

  /// The sliding speeds at which each gives its peak force at `road_speed`.
  PerWheel peak_slide_along(PerWheel road_speed) const {
    return each(&TyreSettings::peak_slip_ratio) * slip_speed(road_speed);
  }
  PerWheel peak_slide_across(PerWheel road_speed) const {
    return each(&TyreSettings::peak_slip_angle) * slip_speed(road_speed);
  }

  /// The share of the peak force that each gives for each unit of `slip`, which is the length of
  /// the two sliding speeds, each over its peak. So braking and cornering share one friction
  /// ellipse.
  PerWheel grip_per_slip(PerWheel slip) const {
    const PerWheel sliding = each(&TyreSettings::sliding_share);
    const PerWheel fading = 1 + 0.25F * square(slip - 1);
    return slip <= 1 ? 2 - slip : (sliding * fading + 1 - sliding) / (fading * at_least(slip, 1));
  }

 private:
  PerWheel each(float TyreSettings::*field) const { return by_axle(front_.*field, rear_.*field); }

  /// Slip is a ratio to road speed, which has no meaning at rest.
  static PerWheel slip_speed(PerWheel road_speed) { return at_least(magnitude(road_speed), 3); }

  const TyreSettings& front_;
  const TyreSettings& rear_;
};

}  // namespace hairpin::car
