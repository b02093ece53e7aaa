#pragma once

#include "core/wire/snapshot.hpp"

namespace hairpin::netcode {

/// Says when a client runs each tick. A player keeps ahead of the server by the round trip and as
/// many inputs as the server asks to have waiting; a spectator keeps level with the snapshots. It
/// runs up to 5% fast or slow to get there, and jumps only when it is far out.
class RaceClock {
 public:
  explicit RaceClock(bool spectating) : spectating_(spectating) {}

  /// A first guess, in seconds.
  void set_round_trip(double seconds) { round_trip_ = seconds; }

  /// Takes in a snapshot of a running race, which came while the client was at `tick`. Returns the
  /// tick to be at.
  int adjust(const wire::SnapshotHeader& header, int tick, double now);

  double next_tick_at() const { return next_tick_at_; }  ///< s
  void count_tick();

  static constexpr int furthest_ahead = 120;  ///< Ticks past the newest snapshot.

 private:
  bool spectating_;
  bool started_ = false;
  double round_trip_ = 0;    ///< s
  double next_tick_at_ = 0;  ///< s
  double excess_lead_ = 0;   ///< Ticks, smoothed.
  double drift_ = 0;         ///< The share by which this machine's clock seems fast.
  int inputs_received_ = 0;
  int jumped_to_ = 0;  ///< Reports on inputs before this tick say nothing of the present lead.
};

}  // namespace hairpin::netcode
