#pragma once

#include <chrono>
#include <list>
#include <mutex>

#include <hairpin/v1/leaderboard.grpc.pb.h>

#include "services/common/redis.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::race_instance {

/// Makes sure that finished races reach the leaderboard. Redis may lose a result, so this keeps a
/// copy of each, and adds it to the stream again until the leaderboard has it.
class ResultReporter {
 public:
  ResultReporter(services::Redis& redis, const services::RpcClient<v1::Leaderboard>& leaderboard)
      : redis_(redis), leaderboard_(leaderboard) {}

  /// Tracks a result that has just been added to the stream as `stream_entry`. Does not block.
  void add(v1::FinishedRace race, std::string stream_entry);

  /// Sends again what Redis has lost, and forgets what the leaderboard has stored. Call it from one
  /// thread at a time.
  void deliver();

  std::size_t undelivered() const;

 private:
  using Clock = std::chrono::steady_clock;

  struct PendingResult {
    v1::FinishedRace race;
    std::string stream_entry;
    Clock::time_point sent_at;
  };

  void send(PendingResult& result);
  bool has_arrived(const PendingResult& result) const;

  services::Redis& redis_;
  const services::RpcClient<v1::Leaderboard>& leaderboard_;
  mutable std::mutex mutex_;  ///< Guards the list's links. Only `deliver` touches what is in it.
  std::list<PendingResult> pending_;
};

}  // namespace hairpin::race_instance
