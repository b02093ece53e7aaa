#pragma once

// What stewards' decisions do to a session's results.

#include <span>
#include <vector>

#include "core/race/results.hpp"

namespace hairpin::competition {

/// What the places of a session go by.
enum class Ranking {
  total_time,
  best_lap,  ///< Against the clock.
  score,     ///< There is no time to add to.
};

struct Decision {
  int slot = 0;  ///< The racer's, as in `race::Result`.
  int add_ms = 0;
  bool disqualify = false;
};

struct DecidedResult {
  race::Result result;
  int added_ms = 0;  ///< Part of the time that the places go by.
};

/// Whether this racer has a time that a decision can add to.
bool has_time(const race::Result& result, Ranking ranking);

/// `results` are as classified, the winner first, and so is the answer. The order of `decisions`
/// does not matter, and the times of several for one racer add up.
///
/// Added time moves a racer back only among those who finished on the same lap. Of two equal
/// times, the one that was ahead stays ahead. A racer who is disqualified goes last, with no time,
/// best lap or score.
std::vector<DecidedResult> apply_decisions(std::span<const race::Result> results,
                                           std::span<const Decision> decisions, Ranking ranking);

}  // namespace hairpin::competition
