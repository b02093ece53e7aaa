#pragma once

#include "services/common/postgres.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::leaderboard {

/// The calls of medals.proto.
std::unique_ptr<grpc::Service> make_medal_service(services::RpcGuard guard,
                                                  services::Database& database);

}  // namespace hairpin::leaderboard
