#pragma once

#include <cstdint>

#include "core/maths/geometry.hpp"

namespace hairpin::track {

/// A lane beside a circuit, inside its barriers: an open entry, a walled part with a speed limit
/// and a row of boxes, and an open exit. Places in it are `into`, metres along the road from its
/// start, and `out`, metres from the centre line toward its side.
struct PitLane {
  static constexpr float verge = 2.6F;      ///< m from the widest of the road to the wall
  static constexpr float width = 8.4F;      ///< m of asphalt outside the wall
  static constexpr float box_pitch = 11;    ///< m
  static constexpr float box_margin = 18;   ///< m from each end of the wall to the nearest box
  static constexpr float box_length = 7;    ///< m
  static constexpr float box_width = 3.4F;  ///< m

  float side = 1;    ///< 1 on the left of the road, -1 on the right.
  float start = 0;   ///< m along the road
  float apron = 90;  ///< m of entry before the wall, and of exit after it
  float wall = 9;    ///< m out, to its middle
  std::int32_t boxes = 1;
  float speed_limit = kmh(60);  ///< m/s

  float wall_start() const { return apron; }
  float wall_end() const {
    return apron + 2 * box_margin + box_pitch * static_cast<float>(boxes - 1);
  }
  float length() const { return wall_end() + apron; }
  bool is_walled(float into) const { return into >= wall_start() && into <= wall_end(); }

  float fast_lane() const { return wall + 2.5F; }  ///< m out
  float box_row() const { return wall + 6.2F; }    ///< m out

  /// How far into the lane the middle of a racer's box is. Pole's is nearest the exit, and racers
  /// share boxes if there are too few.
  float box_of(int racer) const {
    return wall_end() - box_margin - box_pitch * static_cast<float>(racer % boxes);
  }

  /// How far out the asphalt reaches; 0 before the entry and after the exit.
  float paved(float into) const {
    const float from_end = std::min(into, length() - into);
    return from_end < 0
               ? 0
               : glm::mix(wall - verge, wall + width, std::min(from_end / (0.9F * apron), 1.0F));
  }

  static void fields(auto& self, auto& visit) {
    visit(self.side, self.start, self.apron, self.wall, self.boxes, self.speed_limit);
  }
};

}  // namespace hairpin::track
