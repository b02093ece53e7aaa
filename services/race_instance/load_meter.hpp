#pragma once

#include <algorithm>
#include <cmath>

#include "services/common/race_load.hpp"
#include "services/race_instance/race_host.hpp"

namespace hairpin::race_instance {

/// The share of the simulation thread's time that a host's races take, or will once they start.
class LoadMeter {
 public:
  /// Records that a tick took this share of its sixtieth of a second.
  void note_tick(double share) {
    measured_ = std::lerp(measured_, std::min(share, 2.0), smoothing);
  }

  /// The running average, plus an estimate for each race that is too new to show in it fully.
  double load_of(const RaceHost& host) const {
    constexpr double enough_to_judge_by = 64;
    double seen = 0;
    double unseen = 0;
    host.for_each_race([&](int racers, int ticks_run) {
      const double share = std::pow(1 - smoothing, ticks_run);
      seen += racers * (1 - share);
      unseen += racers * share;
    });
    return measured_ + unseen * std::max(services::usual_racer_load,
                                         seen < enough_to_judge_by ? 0 : measured_ / seen);
  }

 private:
  static constexpr double smoothing = 0.01;

  double measured_ = 0;
};

}  // namespace hairpin::race_instance
