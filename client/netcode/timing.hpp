#pragma once

#include "client/netcode/race_view.hpp"

namespace hairpin::netcode {

/// When one racer passed each point of the course.
class ProgressLog {
 public:
  /// Going back, as after a spin, notes nothing until the ground has been won again.
  void note(double travelled, double seconds);

  /// Empty for a point that it has not been seen to pass.
  std::optional<double> seconds_at(double travelled) const;
  /// How far the racer had got by then, to within a few metres. Empty if nothing has been noted.
  std::optional<double> travelled_at(double seconds) const;

 private:
  struct Mark {
    double travelled;
    double seconds;
  };

  std::vector<Mark> marks_;  ///< Rising in both.
};

/// One lap of a log, to be compared with.
struct LapTrace {
  const ProgressLog* log = nullptr;
  int lap = 0;  ///< From 0.
};

/// The seconds that each third of a lap took. One is empty until it is complete.
using SectorTimes = std::array<std::optional<double>, 3>;

/// How a lap compares with another.
struct Splits {
  static constexpr double lingering_seconds = 4;  ///< For which a lap's stay on show after it.

  SectorTimes own = {};
  SectorTimes rival = {};
  std::optional<double> delta = {};  ///< s that have been lost
};

/// In a race: gaps, sectors and the live delta, from where the cars are seen to be: a client is
/// told only its own lap times.
class Timing {
 public:
  static constexpr int sectors = std::tuple_size_v<SectorTimes>;

  /// The course must outlive this.
  Timing(const race::Course& course, int racers) : course_(course), logs_(racers) {}

  /// Takes in a view that is later than the last; any other is ignored.
  void note(const RaceView& view);

  /// m past the start line, over all laps.
  double travelled(const RaceView& view, int racer) const;

  /// The seconds since `ahead` was where `behind` is now. Empty if that was not seen.
  std::optional<double> gap(const RaceView& view, int ahead, int behind) const;

  /// Empty until it is complete.
  std::optional<double> sector_seconds(const RaceView& view, LapTrace lap, int sector) const;

  /// The lap that the followed racer is on, and their quickest before it.
  LapTrace present_lap(const RaceView& view) const;
  std::optional<LapTrace> best_lap(const RaceView& view) const;

  /// The seconds that the followed racer has lost on this lap, against `other`.
  std::optional<double> delta(const RaceView& view, LapTrace other) const;

  /// The followed racer's present lap, or the one that has just ended, against their best.
  Splits splits(const RaceView& view) const;

  const ProgressLog& log(int racer) const { return logs_[racer]; }

 private:
  double lap_length() const { return course_.event.gates.back(); }
  double across_country(const RaceView& view, int racer) const;
  /// The distance nearest `guess` at which a racer is.
  double near(double guess, const RacerView& racer) const;
  std::optional<double> seconds_into(LapTrace lap, double metres) const;

  race::Course course_;
  std::vector<ProgressLog> logs_;
  std::optional<double> noted_at_;
};

}  // namespace hairpin::netcode
