#pragma once

#include "services/common/postgres.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::leaderboard {

/// The leaderboard's calls of staff.proto.
std::unique_ptr<grpc::Service> make_checks_service(services::RpcGuard guard,
                                                   services::Database& database);

}  // namespace hairpin::leaderboard
