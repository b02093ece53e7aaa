#pragma once

// What decisions and protests both begin with: a finished race, and what the caller is to it.

#include <hairpin/v1/stewarding.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Each may undo what it, or one before it, has decided. The numbers are stored.
enum class Authority { none = 0, host = 1, league_steward = 2, staff = 3 };

struct Hearing {
  services::Transaction* transaction;
  v1::StewardingCaller caller;
  v1::RaceRecord race;  ///< With its decisions applied.
  Authority authority;

  /// Throws Refusal unless the caller may decide, and has at least the authority `needed`.
  void require(Authority needed = Authority::host) const;

  /// Throws Refusal if the caller is a league's steward, below its organiser, who drove from
  /// `slot`.
  void require_impartial(int slot) const;

  /// Throws Refusal if the race had no such racer.
  const v1::RacerResult& result_of(const v1::NamedRacer& racer) const;

  /// Null unless the caller was in the race.
  const v1::RacerResult* own_result() const;

  /// Makes sure that the caller's name can be shown, even if they have never raced.
  void note_caller() const;
};

/// Throws Refusal if there is no such race.
Hearing open_hearing(services::Transaction& transaction, const v1::StewardingCaller& caller,
                     const std::string& race_id);

/// `reason` without spaces at its ends. Throws Refusal if it is blank, too long, or not printable.
std::string checked_reason(std::string_view reason);

}  // namespace hairpin::leaderboard
