#pragma once

#include "client/netcode/recorded_lap.hpp"
#include "client/netcode/timing.hpp"

namespace hairpin::netcode {

using LapPointer = std::shared_ptr<const RecordedLap>;

/// A player's best ranked lap in each `race::Conditions`. Either may be null.
using BestLaps = std::array<LapPointer, race::conditions_names.size()>;

/// Records the followed racer's laps as they are shown, and keeps the best. Unlike `Timing`, it
/// copes with laps that are given up and started again.
class LapTimer {
 public:
  /// The track must outlive this.
  LapTimer(const track::Track& track, const race::Settings& settings);

  /// Call with each frame's view. A lap whose start was not seen is not recorded.
  void note(const RaceView& view);

  /// In a time trial, the best of `bests` for the present conditions. Otherwise, or if there is
  /// none, the best of this session. It may be null.
  const RecordedLap* best(const RaceView& view) const;

  /// The lap under way against `ghost`, or else against `best`. The sectors of a lap that has just
  /// ended stay for a few seconds.
  Splits splits(const RaceView& view) const;

  /// Replaces each of `bests` that its lap in `laps` beats.
  void take_better(const BestLaps& laps);

  BestLaps bests;    ///< Set it to those of earlier sessions. A better lap replaces one.
  LapPointer ghost;  ///< A lap to be timed against, in place of the best.

 private:
  struct LapUnderWay {
    int start_ms = 0;
    int laps_before = 0;
    RecordedLap lap = {};
  };

  const RecordedLap* rival(const RaceView& view) const { return ghost ? ghost.get() : best(view); }
  SectorTimes sectors_of(const RecordedLap* lap) const;
  void end_lap(const RaceView& view);
  void keep_last_lap_if_best(const race::Standing& standing);

  race::Course course_;
  bool is_time_trial_;
  double length_;  ///< m that are timed
  int seat_ = -1;
  double noted_at_ = 0;  ///< s
  std::optional<LapUnderWay> present_;
  LapPointer last_;
  Splits last_splits_;
  double last_ended_at_ = 0;  ///< s
  LapPointer session_best_;
};

}  // namespace hairpin::netcode
