#pragma once

#include <map>

#include <hairpin/v1/race_instance.pb.h>

#include "services/race_instance/race_recorder.hpp"
#include "services/race_instance/result_reporter.hpp"

namespace hairpin::race_instance {

/// How the rest of the cluster knows this instance.
struct InstanceIdentity {
  std::string id;  ///< Changes each time the process starts.
  std::string address;
  std::string region;
};

/// Stores this instance's races in Redis, so that another instance can carry them on. It appends to
/// their recordings, renews their leases, and stops any race that has moved to another instance.
/// Only a race's latest instance can report its result. While Redis is down the races run on, and
/// the store catches up afterwards. Safe to share between threads.
class CheckpointStore {
 public:
  CheckpointStore(services::Redis& redis, ResultReporter& reporter, InstanceIdentity instance)
      : redis_(redis), reporter_(reporter), instance_(std::move(instance)) {}

  /// Starts storing a race. `stored` is how many bytes of its recording Redis already has. Neither
  /// this nor the next two block.
  void add(const v1::StoredRace& race, std::int64_t epoch, std::size_t stored,
           std::shared_ptr<RaceRecorder> recorder);
  /// Replaces the stored race, when a player has entered it.
  void update(const v1::StoredRace& race);
  /// `outcome` is a serialised SessionOutcome, or empty for a race that is in no weekend.
  void finish(std::int64_t epoch, v1::FinishedRace result, std::string outcome = {});

  /// Writes all that is new to Redis, and renews the leases. Throws Refusal if Redis is down.
  void sync();

  /// Counts the races that are running here, or have ended but whose results are not in Redis yet.
  int races_held() const;
  int results_waiting() const;
  std::int64_t races_fenced() const { return races_fenced_; }

 private:
  struct Entry {
    std::string id;
    std::int64_t epoch = 0;
    std::string stored_race;  ///< Under the mutex.
    std::shared_ptr<RaceRecorder> recorder;
    std::size_t stored = 0;                          ///< Only `sync` touches it.
    std::shared_ptr<const v1::FinishedRace> result;  ///< Under the mutex.
    std::string outcome = {};                        ///< Set with `result`.
    std::string race_in_redis = {};                  ///< Only `sync` touches it.
  };

  void renew(const std::vector<std::shared_ptr<Entry>>& races);
  void release(const std::shared_ptr<Entry>& race, const v1::FinishedRace* result);
  void forget(const std::shared_ptr<Entry>& race, bool fenced);

  services::Redis& redis_;
  ResultReporter& reporter_;
  InstanceIdentity instance_;
  std::mutex syncing_;
  mutable std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Entry>> races_;
  std::atomic<std::int64_t> races_fenced_ = 0;
};

}  // namespace hairpin::race_instance
