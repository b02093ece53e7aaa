#pragma once

#include "services/common/redis.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::matchmaking {

/// Matchmaking's calls of staff.proto.
std::unique_ptr<grpc::Service> make_instances_service(services::RpcGuard guard,
                                                      services::Redis& redis);

}  // namespace hairpin::matchmaking
