#pragma once

// One racer's laps, out of a replay.

#include "core/replay/replay.hpp"

namespace hairpin::replay {

/// How far a lap's samples reach past either end of it.
inline constexpr int lap_overlap_ticks = 3 * ticks_per_frame;

struct Lap {
  int number = 0;  ///< From 1.
  int time_ms = 0;
  bool unbroken = true;         ///< It had no reset and no pit stop, and kept to the course.
  std::vector<Sample> samples;  ///< Evenly spaced in time, with a few from before and after it.
  double first_sample_at = 0;   ///< s since the lap began.
};

/// Reads only the stretch of the file that holds the lap. Empty unless that racer completed a lap
/// of that number, from 1. The replay's index lists those that they did.
std::optional<Lap> read_lap(const Replay& replay, int racer, int number);

/// The racer with this name, in any letter case, or this place on the grid. Throws Error, listing
/// the racers, if there is none or the name is shared.
int find_racer(const Replay& replay, std::string_view name_or_place);

}  // namespace hairpin::replay
