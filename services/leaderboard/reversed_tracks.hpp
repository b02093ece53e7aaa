#pragma once

// The tracks that are driven the other way round. Each is made when it is first asked for.

#include <mutex>
#include <optional>

#include "services/common/postgres.hpp"
#include "services/leaderboard/publisher.hpp"

namespace hairpin::leaderboard {

/// Safe to share between threads. It makes one track at a time.
class ReversedTracks {
 public:
  ReversedTracks(services::Database& database, const PublishSettings& settings)
      : database_(database), checker_(settings.checker), caps_(settings.caps) {}

  /// If `name` is the reversed name of a listed track, and no track's own, makes sure that
  /// `find_track` finds it. Throws Refusal, with the cause, if that track cannot be reversed.
  void prepare(const std::string& name);

 private:
  /// The hash of the version that is still to be reversed for `name`, if there is one.
  std::optional<std::string> awaiting_reversal(const std::string& name) const;
  void reverse(const std::string& original_hash);

  services::Database& database_;
  std::filesystem::path checker_;
  CheckCaps caps_;
  std::timed_mutex making_;
};

}  // namespace hairpin::leaderboard
