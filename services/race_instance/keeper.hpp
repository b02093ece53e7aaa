#pragma once

#include <map>

#include <hairpin/v1/race_instance.pb.h>

#include "services/race_instance/archive.hpp"
#include "services/race_instance/reporter.hpp"

namespace hairpin::race_instance {

/// Who this instance is to the rest of the cluster.
struct Holder {
  std::string id;  ///< New with each start.
  std::string address;
  std::string region;
};

/// Keeps this instance's races in Redis, so that another can carry them on: it adds to their
/// recordings, renews their leases, stops those that have moved on, and lets only the latest holder
/// report. While Redis is away the races run on, and it catches up afterwards. Safe to share
/// between threads.
class Keeper {
 public:
  Keeper(services::Redis& redis, Reporter& reporter, Holder holder)
      : redis_(redis), reporter_(reporter), holder_(std::move(holder)) {}

  /// `stored` is how much of its recording Redis has. None of these blocks.
  void keep(const v1::StoredRace& race, std::int64_t epoch, std::size_t stored,
            std::shared_ptr<Archive> archive);
  void finish(std::int64_t epoch, v1::FinishedRace result);

  /// One round. Throws Refusal if Redis is away.
  void sync();

  /// Running here, or ended but not yet in Redis.
  int races_held() const;
  int results_waiting() const;
  std::int64_t races_fenced() const { return races_fenced_; }

 private:
  struct Held {
    std::string id;
    std::int64_t epoch = 0;
    std::string order;
    std::shared_ptr<Archive> archive;
    std::size_t stored = 0;                          ///< Only `sync` touches it.
    std::shared_ptr<const v1::FinishedRace> result;  ///< Under the mutex.
  };

  void renew(const std::vector<std::shared_ptr<Held>>& races);
  void release(const std::shared_ptr<Held>& race, const v1::FinishedRace* result);
  void let_go(const std::shared_ptr<Held>& race, bool fenced);

  services::Redis& redis_;
  Reporter& reporter_;
  Holder holder_;
  std::mutex syncing_;
  mutable std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Held>> races_;
  std::atomic<std::int64_t> races_fenced_ = 0;
};

}  // namespace hairpin::race_instance
