#pragma once

// Laps named on the command line as FILE or FILE:RACER.

#include <optional>

#include "core/replay/laps.hpp"
#include "core/track/track_folder.hpp"

namespace hairpin::cli {

struct RecordedLap {
  std::string file;
  replay::Replay replay;
  int racer = 0;
  replay::Lap lap;

  const race::Entrant& entrant() const { return replay.settings.entrants[racer]; }
};

/// Loads the racer's lap `number`, or else their best unbroken lap. If no racer is named, it takes
/// the fastest player or, in a race with none, the fastest AI.
RecordedLap load_lap(const std::string& file_and_racer, std::optional<int> number = {});

/// The track named or, if none is, the one in the first replay. Throws Error unless every lap was
/// driven on it.
track::NamedTrack load_venue(const std::string& track, std::span<const RecordedLap> laps);

/// The car named or, if none is, the one that drove the first lap, or else the default.
catalogue::CarPointer load_car(const std::string& car, std::span<const RecordedLap> laps,
                               std::string_view mode = {});

}  // namespace hairpin::cli
