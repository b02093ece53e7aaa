#pragma once

#include <map>

#include <hairpin/v1/matchmaking.pb.h>
#include <hairpin/v1/race_instance.grpc.pb.h>

#include "services/common/redis.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::matchmaking {

/// The race instances whose leases have not expired. Expired ones are removed from the set in
/// Redis.
std::vector<v1::InstanceStatus> live_instances(services::Redis& redis);

/// Sums the instances by region, the largest region first.
std::vector<v1::Region> regions_of(const std::vector<v1::InstanceStatus>& instances);

/// How much of its region a race would hold, from 0 to 1: of the places or of the simulation time,
/// whichever is more.
double share_of_region(const v1::RaceFormat& format,
                       const std::vector<v1::InstanceStatus>& instances);

enum class Spread {
  evenly,
  /// Prefers the busiest instance that has room, so that others empty and an autoscaler can remove
  /// them.
  packed,
};

/// Picks an instance in `region`, or in any region if that is empty. Returns null if all are full.
/// The instance with `loading_id` is already loading the track, so it is preferred while it has
/// room.
v1::InstanceStatus* pick_instance(std::vector<v1::InstanceStatus>& instances,
                                  const std::string& region, Spread spread,
                                  const std::string& loading_id = {});

/// Connections to instances, for one thread.
class InstanceClients {
 public:
  explicit InstanceClients(std::string cluster_secret)
      : cluster_secret_(std::move(cluster_secret)) {}

  /// Throws Refusal quickly if the instance cannot be reached.
  const services::RpcClient<v1::RaceInstance>& connected_to(const v1::InstanceStatus& instance);

  void keep_only(const std::vector<v1::InstanceStatus>& instances);

 private:
  std::string cluster_secret_;
  std::map<std::string, services::RpcClient<v1::RaceInstance>>
      clients_;  ///< By instance id and address.
};

}  // namespace hairpin::matchmaking
