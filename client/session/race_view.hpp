#pragma once

// A race as the picture, the sound and the HUD need it: a copy, safe on any thread.

#include <vector>

#include "core/ai/driver.hpp"
#include "core/wire/snapshot.hpp"

namespace hairpin::session {

struct RacerView {
  sim::CarState car;  ///< With its pose as it should be shown.
  sim::CarReadings readings;
  rules::Standing standing;  ///< Online, only the place and the finish are known of others.
  std::optional<ai::DriverMemory> driver;  ///< Of an AI that drives on this machine.
};

struct RaceView {
  wire::Phase phase = wire::Phase::waiting;
  double seconds = 0;  ///< Since the green light; negative in the countdown.
  int seat = 0;
  std::vector<RacerView> racers;
  float wetness = 0;

  const RacerView& own() const { return racers[seat]; }
};

}  // namespace hairpin::session
