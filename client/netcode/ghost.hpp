#pragma once

#include "client/netcode/replay_player.hpp"

namespace hairpin::netcode {

/// One lap out of a replay, to be driven against.
class Ghost {
 public:
  /// The racer's lap whose time is nearest `seconds`; with 0, their quickest that was not broken by
  /// a reset or a stop. Throws Error if there is none.
  Ghost(std::shared_ptr<ReplayPlayer> player, int racer, double seconds = 0);

  const track::NamedTrack& venue() const { return player_->venue(); }
  const race::Entrant& driver() const { return player_->settings().entrants[racer_]; }
  const catalogue::CarPointer& car() const { return player_->settings().cars[driver().car]; }
  double lap_seconds() const { return lap_seconds_; }
  LapTrace trace() const { return {&player_->timing().log(racer_), lap_}; }

  /// `settings` with the ghost added as the last racer. These are for the picture only.
  race::Settings joining(race::Settings settings) const;
  /// `view` with the ghost added. It sets off as the followed racer begins each lap.
  RaceView joining(RaceView view) const;

 private:
  std::shared_ptr<ReplayPlayer> player_;
  int racer_;
  int lap_ = 0;  ///< From 0.
  double began_ = 0;
  double lap_seconds_ = 0;
};

}  // namespace hairpin::netcode
