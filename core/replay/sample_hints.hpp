#pragma once

// Some of a sample's figures nearly follow from the others, or from the controls. Bodies' controls
// start with a 16-bit axis, and most go on with two pedals. Any others would only take more room.

#include "core/replay/segment.hpp"

namespace hairpin::replay {

inline std::int16_t first_axis(const physics::PackedControls& controls) {
  return static_cast<std::int16_t>(controls.bytes[0] | controls.bytes[1] << 8);
}

/// Guesses at one racer's readings, in whole numbers so that every system makes the same.
class SampleHints {
 public:
  /// What a channel should be, in grains. Of `now`, only the channels before it are looked at.
  std::int64_t hint(std::size_t channel, const Readings& now,
                    const physics::PackedControls& controls, std::int64_t grain) const;

  void learn(const Readings& readings, const physics::PackedControls& controls);

 private:
  Readings last_{};
  // Fading sums, whose ratio is how far the axis has lately turned the wheels.
  std::int64_t steer_by_axis_ = 0;
  std::int64_t axis_squared_ = 0;
};

}  // namespace hairpin::replay
