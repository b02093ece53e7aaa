#pragma once

#include <atomic>

#include "services/matchmaking/instances.hpp"

namespace hairpin::matchmaking {

/// Moves each stranded race, one whose lease has expired, to another instance. Any number of
/// replicas can run one.
class Failover {
 public:
  /// A race that no instance has taken after `patience` is abandoned.
  Failover(services::Redis& redis, std::string cluster_secret, std::chrono::milliseconds patience)
      : redis_(redis), clients_(std::move(cluster_secret)), patience_(patience) {}

  /// Call this several times a second, on a thread that does nothing else. A gap between calls is
  /// taken to mean that Redis stalled, which holds failover back for one lease.
  void note_redis_alive();

  /// Makes one pass over the stranded races.
  void move_stranded_races();

  std::int64_t races_moved() const { return races_moved_; }
  std::int64_t races_abandoned() const { return races_abandoned_; }

 private:
  /// An instance is loading a stranded race's track.
  struct Load {
    std::string instance_id;
    std::chrono::steady_clock::time_point since;
  };

  services::RedisReply run(std::string_view script, std::vector<std::string> arguments);
  void move(const std::string& race_id, v1::InstanceStatus& instance);
  void wait_for_load(const std::string& race_id, std::int64_t epoch,
                     const v1::InstanceStatus& instance);

  services::Redis& redis_;
  InstanceClients clients_;
  std::map<std::string, Load> loads_;  ///< By race.
  std::chrono::milliseconds patience_;
  std::atomic<std::int64_t> races_moved_ = 0;
  std::atomic<std::int64_t> races_abandoned_ = 0;
};

/// The original requests of the races that have no instance just now.
std::vector<v1::CreateRaceRequest> races_between_instances(services::Redis& redis);

/// Where a race is being run.
struct RaceLocation {
  std::int64_t epoch = 0;
  std::string address;  ///< Empty while the race has no instance.
};

/// Throws Refusal if the race is not running, or has been abandoned.
RaceLocation locate_race(services::Redis& redis, const std::string& race_id);

}  // namespace hairpin::matchmaking
