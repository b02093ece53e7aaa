#pragma once

#include <atomic>

#include "services/common/metrics.hpp"
#include "services/matchmaking/instances.hpp"
#include "services/matchmaking/tickets.hpp"

namespace hairpin::matchmaking {

/// Places the races that are due on instances of their regions.
class Matchmaker {
 public:
  Matchmaker(services::Redis& redis, Tickets& tickets, MatchPolicy policy,
             std::string cluster_secret, Spread spread = Spread::evenly)
      : redis_(redis),
        tickets_(tickets),
        policy_(policy),
        spread_(spread),
        clients_(std::move(cluster_secret)) {}

  /// Makes one pass over all queues. Players whom no instance will take go on waiting.
  void place_races();

  std::int64_t races_placed() const { return races_placed_; }
  /// Seconds from joining a queue to being seated, for each ticket.
  const services::Histogram& waits() const { return waits_; }

 private:
  bool place(const Claim& claim, v1::InstanceStatus& instance);
  void note_placed(const Claim& claim, v1::InstanceStatus& instance);

  services::Redis& redis_;
  Tickets& tickets_;
  MatchPolicy policy_;
  Spread spread_;
  InstanceClients clients_;
  /// For each queue whose track was being loaded in the last round, the id of that instance.
  std::map<std::string, std::string> loading_on_;
  services::Histogram waits_{{0.5, 1, 2, 3, 5, 10, 20, 30, 60, 120, 300}};
  std::atomic<std::int64_t> races_placed_ = 0;
};

}  // namespace hairpin::matchmaking
