#pragma once

#include <hairpin/v1/race_instance.pb.h>

#include "services/common/redis.hpp"

namespace hairpin::matchmaking {

/// The race instances whose leases hold. Those that have lapsed are struck off.
std::vector<v1::InstanceStatus> live_instances(services::Redis& redis);

}  // namespace hairpin::matchmaking
