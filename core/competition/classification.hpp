#pragma once

// From how the cars finished to what each racer is credited with. The AI drives on for a player who
// is away, so a car can win a race that its player did not.

#include "core/competition/tally.hpp"
#include "core/race/results.hpp"

namespace hairpin::competition {

/// Who drove one seat. Only a server knows of leaving and of bans: a replay does not hold them.
struct Drive {
  Tally tally;
  bool left = false;  ///< The player left on purpose, before the end of their race.
  bool banned = false;
};

struct ClassifiedResult {
  race::Result result;
  /// Lap times, from the first to the last that is credited, with 0 for any between that is not.
  std::vector<int> lap_ms;
};

/// `simulated` is what `results_of` gave, and `drives` are by seat. The answer has those who
/// finished first, and then each other status in turn.
///
/// A player forfeits their drive by never driving, leaving, being banned, or leaving over a quarter
/// of it to the AI. That leaves no time, score or coins, and only the laps that they drove alone; a
/// ban leaves no laps. No player's best lap is one that the AI had a part in.
///
/// `against_the_clock`, the AI never stands in, and a player who leaves keeps their time.
std::vector<ClassifiedResult> classify(const std::vector<race::Result>& simulated,
                                       const std::vector<Drive>& drives, bool against_the_clock);

}  // namespace hairpin::competition
