#pragma once

#include <string>
#include <vector>

#include "core/track/track.hpp"

namespace hairpin::cli {

/// One way round a track.
struct PlottedLap {
  struct Point {
    Vec2 position;
    float travelled;  ///< m from the start line
    float speed;      ///< m/s
  };

  std::string label;
  std::vector<Point> points;
};

/// An SVG page: the track from above with `laps` drawn on it, and under that their speeds against
/// distance. The first is the reference, and is drawn in black.
std::string plot_track(const track::Track& track, const std::vector<PlottedLap>& laps);

}  // namespace hairpin::cli
