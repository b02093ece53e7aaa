#pragma once

#include "services/matchmaking/running_races.hpp"

namespace hairpin::matchmaking {

/// Places the sessions of weekends, which have their players already and so need no queue. Calls
/// throw Refusal as matchmaking.proto says. Safe to share between threads.
class Sessions {
 public:
  Sessions(services::Redis& redis, const RunningRaces& races, std::string cluster_secret,
           Spread spread)
      : redis_(redis), races_(races), cluster_secret_(std::move(cluster_secret)), spread_(spread) {}

  /// Returns the id of the session's race, or an empty string if it has not been placed yet.
  std::string start(const std::string& key, v1::CreateRaceRequest race);

  v1::FindSessionsResponse find(const v1::FindSessionsRequest& request) const;

  std::int64_t races_placed() const { return races_placed_; }

 private:
  /// Returns false if no instance took it.
  bool place(const std::string& key, const v1::CreateRaceRequest& race,
             std::vector<v1::InstanceStatus> instances);

  services::Redis& redis_;
  const RunningRaces& races_;
  std::string cluster_secret_;
  Spread spread_;
  std::atomic<std::int64_t> races_placed_ = 0;
};

}  // namespace hairpin::matchmaking
