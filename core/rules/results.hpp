#pragma once

#include <string>
#include <vector>

#include "core/base/json.hpp"

namespace hairpin::rules {

class Race;

/// One line of the results table. Times are 0 where none was set.
struct Result {
  std::string name;
  bool ai = false;
  int racer = 0;  ///< Place on the grid, from 0.
  int position = 0;
  bool finished = false;
  int best_lap_ms = 0;
  int total_ms = 0;
  int score = 0;  ///< For modes that keep one.
  int contacts = 0;
  int resets = 0;
  int pit_stops = 0;
  int penalties = 0;
  int penalty_ms = 0;  ///< Part of `total_ms`: for the penalties that were not served.
  bool jump_start = false;
  bool retired = false;
  int coins = 0;  ///< For the player's account.

  bool operator==(const Result&) const = default;
};

/// The winner first.
std::vector<Result> results_of(const Race& race);

Json results_to_json(const std::vector<Result>& results);
std::vector<Result> results_from_json(const JsonView& json);

}  // namespace hairpin::rules
