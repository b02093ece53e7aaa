#pragma once

#include "services/common/postgres.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::leaderboard {

/// The calls of stewarding.proto.
std::unique_ptr<grpc::Service> make_stewarding_service(services::RpcGuard guard,
                                                       services::Database& database);

}  // namespace hairpin::leaderboard
