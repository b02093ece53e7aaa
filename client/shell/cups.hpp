#pragma once

// The offline cups, and the player's best finish in each.

#include "client/shell/cups_file.hpp"
#include "client/shell/offline_series.hpp"

namespace hairpin::shell {

struct Cup {
  std::string id;
  std::string title;
  std::string car;  ///< Everybody's.
  std::vector<Round> rounds;
};

std::vector<Cup> shipped_cups();

/// A cup is the same for everyone, so it takes only the difficulty and the paint from `chosen`.
OfflineSeries series_for(const Cup& cup, const std::string& player, const PracticeOptions& chosen);

/// The best places, in cups.json in the player's data folder.
class CupRecords {
 public:
  /// A damaged file is set aside, never overwritten, and `notice` says so. Throws Error if it
  /// cannot be read, or is from a later release.
  CupRecords();

  /// From 1. It is 0 if the cup has not been finished at that difficulty.
  int best_place(const std::string& cup, Difficulty difficulty) const;

  /// Returns whether it was a new best. Throws Error if it cannot be stored.
  bool keep_if_best(const std::string& cup, Difficulty difficulty, int place);

  const std::string& notice() const { return notice_; }

 private:
  CupPlaces places_;
  std::string notice_;
};

}  // namespace hairpin::shell
