#pragma once

// How far round a racer really is. Progress is distance driven between the barriers, so no way of
// visiting the gates can stand in for driving the lap.

#include <cstdint>
#include <optional>

#include "core/track/track.hpp"

namespace hairpin::race {

/// A car's centre may be this far outside the asphalt and still be on the road, in metres.
inline constexpr float track_limit = 1;

struct Progress {
  double travelled = 0;     ///< m past the start line, over all laps; negative on the grid
  int segment = 0;          ///< The road's segment at `travelled`.
  int gates_passed = 0;     ///< Over all laps. The line is a gate.
  bool off_course = false;  ///< It left the course, and has not come back to where it left.
  float cut = 0;            ///< m gained on this lap by leaving the road

  static void fields(auto& self, auto& visit) {
    visit(self.travelled, self.segment, self.gates_passed, self.off_course, self.cut);
  }
};

/// A track and one of its events.
struct Course {
  const track::Road& road;
  const track::Event& event;

  int gates_per_lap() const { return static_cast<int>(event.gates.size()); }
  int laps_done(const Progress& progress) const { return progress.gates_passed / gates_per_lap(); }
  float road_distance(double travelled) const { return road.wrap(event.start + travelled); }

  /// Metres from the start to gate number `gate`, counted from 0 over all laps.
  double gate_distance(int gate) const;

  /// Sets `progress` to a car that was put down `travelled` metres from the start.
  void put_at(Progress& progress, double travelled) const;

  /// Follows a car that moved from `from` to `to`, where the road found it at `place`. If that took
  /// it through its next gate, returns the share of the move at which it did.
  std::optional<float> follow(Progress& progress, Vec3 from, Vec3 to,
                              const std::optional<track::RoadPlace>& place) const;
};

}  // namespace hairpin::race
