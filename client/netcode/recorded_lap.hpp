#pragma once

#include "client/netcode/race_view.hpp"

namespace hairpin::netcode {

/// Where a racer was at one moment of a lap.
struct LapMark {
  float seconds = 0;  ///< Since the lap began.
  float metres = 0;   ///< The furthest into the lap that it had been.
  Pose pose;
  float steer_angle = 0;  ///< rad

  static void fields(auto& self, auto& visit) {
    visit(self.seconds, self.metres, self.pose, self.steer_angle);
  }
};

/// One lap, with all that is needed to time another against it and to show it as a ghost.
struct RecordedLap {
  static constexpr double mark_interval = 0.05;  ///< s. Marks are no closer than about this.

  std::int32_t time_ms = 0;    ///< 0 while it is under way.
  std::vector<LapMark> marks;  ///< Rising in time. They may go on past the end.

  /// Adds a mark, unless it is no later than the last. `gates_passed` counts only in open country.
  void mark(const race::Course& course, const physics::Body& body, int gates_passed,
            double seconds);

  /// Empty for a point that the lap has not reached.
  std::optional<double> seconds_at(double metres) const;

  /// There must be a mark. After the last, the racer is absent.
  RacerView ghost_at(double seconds, const physics::Body& kind, const track::Track& track) const;

  static void fields(auto& self, auto& visit) { visit(self.time_ms, self.marks); }
};

}  // namespace hairpin::netcode
