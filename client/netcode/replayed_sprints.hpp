#pragma once

#include <span>

#include "client/netcode/recorded_lap.hpp"

namespace hairpin::netcode {

/// Finds where the sprints in a replay end. No event marks that, since a sprint is no lap.
class ReplayedSprints {
 public:
  /// The course's track must outlive this. `metres` is 0 for a session with no sprints.
  ReplayedSprints(const race::Course& course, int metres) : course_(course), metres_(metres) {}

  /// Call with each frame's positions in turn, and with the events from the start of the replay.
  void note(const RaceView& view, int tick, std::span<const race::RaceEvent> events);

  /// Stops the clock of each racer whose sprint has ended, and gives them its time.
  void apply(RaceView& view) const;

 private:
  struct Sprint {
    int start_ms = 0;
    int end_ms = 0;
    int penalty_ms = 0;
    int gates_passed = 0;
  };

  struct Sprinter {
    std::optional<Sprint> present;
    RecordedLap path;           ///< Of the present sprint.
    std::vector<Sprint> ended;  ///< In order.
  };

  void take_in(const race::RaceEvent& event);

  race::Course course_;
  int metres_;
  std::size_t events_seen_ = 0;
  std::vector<Sprinter> racers_;
};

}  // namespace hairpin::netcode
