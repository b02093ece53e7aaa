#pragma once

// What the server tells one player, 20 times a second. It is not a save: the player's own body is
// exact, and the others are rounded, as many as fit.

#include <vector>

#include "core/rules/race.hpp"

namespace hairpin::wire {

inline constexpr int ticks_per_snapshot = 3;

enum class Phase : std::uint8_t { waiting, running, over };

struct SnapshotHeader {
  Phase phase = Phase::waiting;
  std::int32_t tick = 0;
  std::int32_t last_tick = 0;        ///< When the race ends for anyone still running.
  std::int32_t inputs_received = 0;  ///< One past the newest tick that the server has input for.

  static void fields(auto& self, auto& visit) {
    visit(self.phase, self.tick, self.last_tick, self.inputs_received);
  }
};

struct OtherRacer {
  int racer = 0;
  std::uint8_t position = 0;
  bool finished = false;
  sim::CarState car;
};

struct Snapshot {
  SnapshotHeader header;
  sim::CarState car;
  rules::Standing standing;
  std::vector<OtherRacer> others;
};

/// Writes one player's snapshots. Racers that do not fit gain priority until they do, the nearer
/// ones faster.
class SnapshotWriter {
 public:
  explicit SnapshotWriter(int seat) : seat_(seat) {}

  /// Replaces the contents of `message`, which will fit in a packet once sealed.
  void write(const rules::Race& race, const SnapshotHeader& header, Bytes& message);

 private:
  int seat_;
  std::array<float, rules::max_racers> priorities_{};
};

/// `race` is the reader's copy of the race. Throws Error for a malformed message.
Snapshot read_snapshot(ByteView message, const rules::Race& race);

}  // namespace hairpin::wire
