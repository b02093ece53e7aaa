#pragma once

// A race as the picture, the sound and the HUD need it: a copy, safe on any thread.

#include <vector>

#include "core/wire/snapshot.hpp"

namespace hairpin::session {

struct RacerView {
  sim::CarState car;  ///< With its pose as it should be shown.
  sim::CarReadings readings;
  rules::Standing standing;  ///< Online, only the position and the flag are known of other racers.
};

struct RaceView {
  wire::Phase phase = wire::Phase::waiting;
  double seconds = 0;  ///< Since the green light; negative in the countdown.
  int seat = 0;
  std::vector<RacerView> racers;

  const RacerView& own() const { return racers[seat]; }
};

}  // namespace hairpin::session
