#pragma once

#include "client/shell/practice_settings.hpp"
#include "core/competition/weekend.hpp"

namespace hairpin::shell {

/// One session of a weekend or a cup.
struct Round {
  std::string track;  ///< A shipped track's name, or empty for the track of the round before.
  std::string event;
  competition::SessionPlan plan;  ///< A `manual` grid puts the player in their chosen slot.
};

/// Sessions against the same AI drivers, one after another: an offline weekend, or a cup.
struct OfflineSeries {
  std::string title;
  std::string cup;  ///< The cup's id, or empty for a weekend.
  std::string player;
  catalogue::CarPointer car;
  PracticeOptions options;
  std::vector<Round> rounds;
  std::vector<race::Entrant> entrants = {};              ///< Empty until a session has been run.
  std::vector<competition::SessionResult> results = {};  ///< One for each that has been.

  bool is_over() const { return results.size() == rounds.size(); }
  const Round& next_round() const { return rounds.at(results.size()); }

  /// The next round's race. `stage` must have its track.
  race::Settings next_settings(const present::Stage& stage) const;

  /// Takes in the next round's race, which must be over.
  void record(const race::Race& race);

  /// The player's place by points, from 1. It is 0 before the first race.
  int player_place() const;

  /// Such as "Qualifying" or "Race 2 of 3".
  std::string round_title(std::size_t round) const;
};

/// The rounds of the weekend that `options` describe, on the track that is already loaded. An event
/// that is not timed has no practice or qualifying.
std::vector<Round> weekend_rounds(const PracticeOptions& options, bool is_timed);

}  // namespace hairpin::shell
