#pragma once

#include "core/replay/replay.hpp"
#include "services/leaderboard/lru_cache.hpp"
#include "services/leaderboard/read_queue.hpp"
#include "services/leaderboard/replays.hpp"
#include "services/leaderboard/track_map.hpp"

namespace hairpin::leaderboard {

/// The calls that read a recording or a track's package. Each kind waits in a queue of its own, so
/// a flood of one delays neither the others nor any light call, and their memory is bounded. Safe
/// to share between threads. Each throws Refusal if what it names is not there, or its queue is
/// full.
class HeavyReads {
 public:
  explicit HeavyReads(services::Database& database) : database_(database) {}

  v1::GetTrackPackageResponse package(const v1::GetTrackPackageRequest& request);
  v1::GetReplayResponse replay_file(const v1::GetReplayRequest& request);
  v1::GetMotionResponse motion(const v1::GetMotionRequest& request);
  v1::GetLapResponse lap(const v1::GetLapRequest& request);
  v1::GetGhostResponse ghost(const v1::GetGhostRequest& request);

 private:
  struct OpenReplay : replay::Replay {
    /// Roughly how much memory it takes.
    std::size_t bytes() const;
  };

  struct SampledMotion {
    v1::GetMotionResponse response;

    std::size_t bytes() const { return response.SpaceUsedLong(); }
  };

  std::shared_ptr<const OpenReplay> open(const StoredReplay& stored);
  std::shared_ptr<const TrackMap> map_for(const StoredReplay& stored);

  services::Database& database_;
  ReadQueue race_packages_;
  ReadQueue packages_;
  ReadQueue replays_;
  ReadQueue motions_{{.running = 1}};
  ReadQueue laps_{{.running = 1}};
  LruCache<OpenReplay> open_replays_{24 * mebibyte};
  LruCache<SampledMotion> sampled_motions_{12 * mebibyte};
  LruCache<TrackMap> maps_{24 * mebibyte};
};

}  // namespace hairpin::leaderboard
