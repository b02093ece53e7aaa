#pragma once

#include <vector>

#include "core/track/road.hpp"

namespace hairpin::circuit {

/// Where a road bends, and how sharply. It knows nothing of racing lines or of any one car.
class Bends {
 public:
  explicit Bends(const track::Road& road);

  /// 1 in or just before a corner to the left, -1 for one to the right, and 0 on a straight.
  int turn_near(float distance) const;

  /// The speed at `distance` from which a car just makes every corner ahead on the centre line, in
  /// m/s. `cornering` and `braking` are the accelerations that it uses, in m/s².
  float speed_for(float distance, float cornering, float braking) const;

  /// How many corners lie between the road's start and `distance`, which may be laps later.
  int corners_before(double distance) const;

 private:
  float curvature_at(float distance) const;
  void find_corners();

  const track::Road& road_;
  std::vector<float> curvatures_;  ///< 1/m, positive to the left, at even steps along the road
  std::vector<float> corners_;     ///< m along the road, of the end of each
};

}  // namespace hairpin::circuit
