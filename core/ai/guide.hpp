#pragma once

#include <vector>

#include "core/ai/racing_line.hpp"
#include "core/sim/car_settings.hpp"

namespace hairpin::ai {

/// What a driver knows of one road in one car. Read-only, so races can share it.
class Guide {
 public:
  Guide(const track::Road& road, const sim::CarSettings& car);

  const RacingLine& line() const { return line_; }

  /// The fastest that the car can be going here and still make every corner ahead, in m/s.
  float speed_at(float distance) const;

  /// The acceleration that the tyres can give at `speed`, in m/s².
  float grip_at(float speed) const { return rest_grip_ + aero_grip_ * square(speed); }

 private:
  RacingLine line_;
  float rest_grip_;
  float aero_grip_;
  std::vector<float> speeds_;
};

}  // namespace hairpin::ai
