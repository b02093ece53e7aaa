#pragma once

#include <memory>
#include <vector>

#include "core/ai/racing_line.hpp"
#include "core/bodies/car/measure.hpp"

namespace hairpin::ai {

/// A line, with the fastest that the car can be going at each station and still make every corner
/// ahead.
class Route {
 public:
  /// `grip` is the share of the car's that the line's surface leaves it. `caps`, if there are any,
  /// are speeds not to pass, one for each station.
  Route(std::shared_ptr<const RacingLine> line, const car::Performance& car, float grip = 1,
        std::span<const float> caps = {});

  const RacingLine& line() const { return *line_; }
  float speed_at(float distance) const {  ///< m/s
    const auto [index, share] = line_->index_at(distance);
    return glm::mix(speeds_[index], speeds_[line_->wrap(index + 1)], share);
  }

  /// At each station, what a flying lap reaches: `speed_at`, held back by the engine.
  std::vector<float> lap_speeds(const car::Performance& car) const;

 private:
  std::shared_ptr<const RacingLine> line_;
  std::vector<float> speeds_;
};

}  // namespace hairpin::ai
