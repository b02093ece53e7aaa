#pragma once

#include "services/common/postgres.hpp"
#include "services/common/rpc.hpp"
#include "services/leaderboard/publisher.hpp"

namespace hairpin::leaderboard {

/// The calls of leaderboard.proto.
std::unique_ptr<grpc::Service> make_leaderboard_service(services::RpcGuard guard,
                                                        services::Database& database,
                                                        PublishSettings publishing = {});

}  // namespace hairpin::leaderboard
