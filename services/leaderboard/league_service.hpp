#pragma once

#include "services/common/postgres.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::leaderboard {

/// The service Leagues of leagues.proto.
std::unique_ptr<grpc::Service> make_league_service(services::RpcGuard guard,
                                                   services::Database& database);

}  // namespace hairpin::leaderboard
