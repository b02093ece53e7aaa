#pragma once

#include <vector>

#include "core/ai/racing_line.hpp"
#include "core/sim/measure.hpp"

namespace hairpin::ai {

/// A line, with the fastest that the car can be going at each station and still make every corner
/// ahead.
class Route {
 public:
  Route(const track::Road& road, Lane lane, float car_width, const sim::Performance& car);

  const RacingLine& line() const { return line_; }
  float speed_at(float distance) const;  ///< m/s

  /// At each station, what a flying lap reaches: `speed_at`, held back by the engine.
  std::vector<float> lap_speeds(const sim::Performance& car) const;

 private:
  RacingLine line_;
  std::vector<float> speeds_;
};

/// What a driver knows of one road in one car, in one weather. Read-only, so races can share it.
class Guide {
 public:
  Guide(const track::Road& road, const sim::CarSettings& car, float grip = 1);

  const sim::Performance& performance() const { return performance_; }
  const Route& route(Lane lane) const { return routes_[static_cast<std::size_t>(lane)]; }
  const RacingLine& line() const { return route(Lane::racing).line(); }

 private:
  sim::Performance performance_;
  std::vector<Route> routes_;
};

}  // namespace hairpin::ai
