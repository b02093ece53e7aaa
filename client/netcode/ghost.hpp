#pragma once

#include "client/netcode/lap_timer.hpp"
#include "client/netcode/replay_player.hpp"

namespace hairpin::netcode {

/// One lap out of a replay, to be driven against.
class Ghost {
 public:
  /// The racer's lap whose time is nearest `seconds`; with 0, their quickest that was not broken by
  /// a reset or a stop. Throws Error if there is none.
  Ghost(const std::shared_ptr<ReplayPlayer>& player, int racer, double seconds = 0);

  const track::NamedTrack& venue() const { return venue_; }
  const race::Entrant& driver() const { return driver_; }
  const catalogue::CarPointer& car() const { return car_; }
  double lap_seconds() const { return lap_->time_ms / 1000.0; }
  const LapPointer& lap() const { return lap_; }
  /// Empty if the ground was only partly wet.
  std::optional<race::Conditions> conditions() const { return conditions_; }

 private:
  track::NamedTrack venue_;
  race::Entrant driver_;
  catalogue::CarPointer car_;
  LapPointer lap_;
  std::optional<race::Conditions> conditions_;
};

/// `settings` with a ghost added as the last racer. These are for the picture only.
race::Settings with_ghost(race::Settings settings, race::Entrant driver, catalogue::CarPointer car);

/// `view` with a ghost added, which sets off on `lap` as the followed racer begins each of theirs.
/// It is absent between their laps, and if `lap` is null.
RaceView with_ghost(RaceView view, const RecordedLap* lap, const catalogue::Car& car,
                    const track::Track& track);

}  // namespace hairpin::netcode
