#pragma once

#include <vector>

#include "client/ui/canvas.hpp"
#include "core/track/track.hpp"

namespace hairpin::ui {

/// A track from above, with north up.
class TrackMap {
 public:
  explicit TrackMap(const track::Track& track);

  /// The road and its start line, in a square.
  void draw(const Canvas& canvas, const Box& box) const;
  Vec2 place(const Box& box, Vec2 point) const;

 private:
  std::vector<Vec2> outline_;  ///< m
  track::RoadSection start_;
  Vec2 middle_{0};    ///< m
  float extent_ = 1;  ///< m
};

}  // namespace hairpin::ui
