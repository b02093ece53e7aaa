#pragma once

// The tracks that players publish.

#include <filesystem>
#include <semaphore>

#include "services/common/postgres.hpp"
#include "services/leaderboard/track_check.hpp"

namespace hairpin::leaderboard {

struct PublishSettings {
  int account_tracks = 10;  ///< With 0, nobody may publish.
  int account_mebibytes = 256;
  int server_mebibytes = 8192;
  CheckCaps caps;
  std::filesystem::path checker;  ///< hairpin-track-check
};

/// Checks and stores the tracks that players upload, one check at a time. Safe to share between
/// threads.
class Publisher {
 public:
  Publisher(services::Database& database, PublishSettings settings)
      : database_(database), settings_(std::move(settings)) {}

  /// Throws Refusal for a track that fails its check, is past a quota, or has a name that is
  /// empty as a slug or too like that of another of its author's.
  v1::PublishTrackResponse publish(const v1::PublishTrackRequest& request);

  v1::ListOwnTracksResponse tracks_of(const std::string& player_id) const;

 private:
  v1::TrackVerdict check(const v1::TrackUpload& upload);
  void check_quotas(services::Transaction& transaction, const std::string& player_id,
                    const std::string& own_name, std::size_t more_bytes) const;

  services::Database& database_;
  PublishSettings settings_;
  std::binary_semaphore worker_{1};
};

/// Removes a published track from the list. Its races and their replays stay. Throws Refusal if the
/// player has no such track. A request with no player is the operator's, and may name anyone's
/// track.
void withdraw_track(services::Database& database, const v1::WithdrawTrackRequest& request);

/// Deletes the versions that have had no name for a day, and were never raced either way round.
void sweep_tracks(services::Database& database);

}  // namespace hairpin::leaderboard
