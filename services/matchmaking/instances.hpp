#pragma once

#include <hairpin/v1/matchmaking.pb.h>

#include "services/common/redis.hpp"

namespace hairpin::matchmaking {

/// The race instances whose leases hold. Those that have lapsed are struck off.
std::vector<v1::InstanceStatus> live_instances(services::Redis& redis);

/// The largest first.
std::vector<v1::Region> regions_of(const std::vector<v1::InstanceStatus>& instances);

/// The least loaded in a region, or in any if that is empty. Null if all are full.
v1::InstanceStatus* freest_instance(std::vector<v1::InstanceStatus>& instances,
                                    const std::string& region);

}  // namespace hairpin::matchmaking
