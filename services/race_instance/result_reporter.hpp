#pragma once

#include <chrono>
#include <list>
#include <mutex>

#include <hairpin/v1/leaderboard.grpc.pb.h>

#include "services/common/redis.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::race_instance {

/// Sees finished races to the leaderboard. It keeps its own copy of each, and adds it to the stream
/// again and again, until the leaderboard has it: Redis may lose what it was given.
class ResultReporter {
 public:
  ResultReporter(services::Redis& redis, const services::RpcClient<v1::Leaderboard>& leaderboard)
      : redis_(redis), leaderboard_(leaderboard) {}

  /// One that has just been added to the stream, as this entry. Does not block.
  void add(v1::FinishedRace race, std::string stream_entry);

  /// One round of sending and asking. Call it from one thread at a time.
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
