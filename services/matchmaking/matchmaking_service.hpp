#pragma once

#include <hairpin/v1/leaderboard.grpc.pb.h>

#include "services/common/rpc.hpp"
#include "services/matchmaking/tickets.hpp"

namespace hairpin::matchmaking {

/// The calls of matchmaking.proto.
std::unique_ptr<grpc::Service> make_matchmaking_service(
    const std::string& cluster_secret, services::Redis& redis, Tickets& tickets,
    const MatchPolicy& policy, const services::RpcClient<v1::Leaderboard>& leaderboard);

}  // namespace hairpin::matchmaking
