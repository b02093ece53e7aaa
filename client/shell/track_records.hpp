#pragma once

#include <map>

#include "client/shell/identity.hpp"

namespace hairpin::shell {

/// The top of one leaderboard, and the player's own row on it.
struct TrackRecord {
  std::optional<api::LeaderboardRow> best = {};
  std::optional<api::LeaderboardRow> own = {};
  std::string failure = {};  ///< Set if the server did not say.
};

/// Fetches the record of the track that the player is looking at, and remembers it.
class TrackRecords {
 public:
  /// `requests` must be for this alone, and be cancelled before this is destroyed.
  TrackRecords(RequestQueue& requests, const ServerChoice& server, const Identity& identity)
      : requests_(requests), server_(server), identity_(identity) {}

  /// Call in each frame that shows the record. Null while it is still to come. Nothing is asked
  /// until the player rests on a track, since a server limits how often it may be asked.
  const TrackRecord* want(const std::string& track, const std::string& event,
                          const std::string& car);

 private:
  using Key = std::array<std::string, 3>;

  RequestQueue& requests_;
  const ServerChoice& server_;
  const Identity& identity_;
  std::map<Key, TrackRecord> known_;
  Key wanted_;
  double wanted_since_ = 0;
};

}  // namespace hairpin::shell
