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
  std::vector<rules::RaceEvent> events = {};  ///< The latest few, oldest first.
  bool out_of_touch = false;
  double resumes_in = 0;  ///< s

  const RacerView& own() const { return racers[seat]; }
};

/// `later`, with each car `share` of the way there from where it is in `earlier`.
inline RaceView between(const RaceView& earlier, RaceView later, float share) {
  constexpr float longest_move = 10;  // m in a tick. More is a reset, which is not blended.
  for (std::size_t racer = 0; racer < earlier.racers.size(); ++racer) {
    const Pose& from = earlier.racers[racer].car.pose;
    Pose& pose = later.racers[racer].car.pose;
    pose = glm::distance(from.position, pose.position) < longest_move ? blend(from, pose, share)
                                                                      : pose;
  }
  return later;
}

}  // namespace hairpin::session
