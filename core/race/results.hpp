#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/json.hpp"
#include "core/race/entrant.hpp"

namespace hairpin::race {

class Race;

/// What became of a racer's drive.
enum class Status {
  finished,
  dnf,  ///< Did not finish: retired, ran out of time, left, or left too much of it to the AI.
  dns,  ///< Did not start: the player never drove.
  dsq,  ///< Disqualified: by a steward, or by a ban during the race.
};

/// "finished", "dnf", "dns" or "dsq"
std::string_view name_of(Status status);
/// Throws Error for any other name.
Status status_named(std::string_view name);

/// One line of the results table. Times are 0 where none was set.
struct Result {
  std::string name;
  bool ai = false;
  int racer = 0;  ///< Index into the race's entrants.
  int position = 0;
  bool finished = false;
  int best_lap_ms = 0;
  int total_ms = 0;
  int score = 0;  ///< For modes that keep one.
  int contacts = 0;
  int resets = 0;
  int pit_stops = 0;
  int penalties = 0;
  int penalty_ms = 0;  ///< Part of `total_ms`: time penalties, and unserved drive-throughs.
  bool jump_start = false;
  bool retired = false;
  int coins = 0;  ///< For the player's account.
  Status status = Status::dnf;
  float ai_share = 0;     ///< How much of this racer's race the AI drove, 0 to 1.
  int slot = 0;           ///< Where the racer started. 0 is pole.
  EntrantId entrant = 0;  ///< 0 if the result was read without its race's settings.
  int laps = 0;           ///< Those that were completed. 0 too if a replay of format 1 gave it.
  int incident_points = 0;
  int corners = 0;  ///< As in Standing.

  bool operator==(const Result&) const = default;
};

/// `result` with the status and the AI's share that it has if no player was stood in for.
Result as_simulated(Result result);

/// The results as the racers finished, whoever drove them. The winner comes first. Against the
/// clock, whoever set a time has finished. Vacant seats have no result.
std::vector<Result> results_of(const Race& race);

/// How much of a player's race the AI drove, rounded up so that a little is not shown as none. 0
/// for the AI's own.
int percent_by_ai(const Result& result);

Json results_to_json(const std::vector<Result>& results);
/// Without `status` and `ai_share`, which a replay does not store: its inputs say who drove.
Json simulated_results_to_json(const std::vector<Result>& results);
/// Reads either form. Neither says more of a racer than its slot, so `racer` is set to that.
std::vector<Result> results_from_json(const JsonView& json);

}  // namespace hairpin::race
