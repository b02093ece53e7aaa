#pragma once

#include <atomic>
#include <map>

#include <hairpin/v1/race_instance.grpc.pb.h>

#include "services/common/rpc.hpp"
#include "services/matchmaking/tickets.hpp"

namespace hairpin::matchmaking {

/// Places the races that are due on the least loaded instances of their regions.
class Matchmaker {
 public:
  Matchmaker(services::Redis& redis, Tickets& tickets, MatchPolicy policy,
             std::string cluster_secret)
      : redis_(redis),
        tickets_(tickets),
        policy_(policy),
        cluster_secret_(std::move(cluster_secret)) {}

  /// One round over all queues. Players that no instance will take go on waiting.
  void place_races();

  std::int64_t races_placed() const { return races_placed_; }

 private:
  std::vector<Lineup> races_due(const v1::RaceFormat& format);
  bool place(const Claim& claim, v1::InstanceStatus& instance);

  services::Redis& redis_;
  Tickets& tickets_;
  MatchPolicy policy_;
  std::string cluster_secret_;
  std::map<std::string, services::RpcClient<v1::RaceInstance>> clients_;
  std::atomic<std::int64_t> races_placed_ = 0;
};

}  // namespace hairpin::matchmaking
