#pragma once

// The player's best laps, online or offline, in their data folder. There is one for each version
// of a track, event, version of a car, and conditions.

#include <filesystem>

#include "client/netcode/lap_timer.hpp"

namespace hairpin::shell {

class BestLapStore {
 public:
  /// For the laps that this racer drives in this race.
  BestLapStore(const race::Settings& settings, int racer);

  /// A damaged file is set aside, and one from a later release is left alone. A line on stderr
  /// says so.
  netcode::BestLaps load() const;

  /// Keeps the lap unless a better one is kept. A failure is printed, but stops nobody playing.
  void save(const netcode::RecordedLap& lap, race::Conditions conditions) const;

  /// Earlier releases kept the whole replay of a best offline lap. If no lap is kept yet, this
  /// takes it from there. It is slow, and safe on any thread.
  void import_from_replay() const;

 private:
  std::filesystem::path file_for(race::Conditions conditions) const;
  netcode::LapPointer load(race::Conditions conditions) const;

  std::string track_hash_;
  std::string event_;
  catalogue::CarPointer car_;
};

}  // namespace hairpin::shell
