#pragma once

#include <hairpin/v1/leaderboard.grpc.pb.h>

#include "services/matchmaking/sessions.hpp"

namespace hairpin::matchmaking {

/// What the service works with.
struct Matchmaking {
  services::Redis& redis;
  Tickets& tickets;
  const RunningRaces& races;
  Sessions& sessions;
  MatchPolicy policy;
  const services::RpcClient<v1::Leaderboard>& leaderboard;
};

/// The calls of matchmaking.proto.
std::unique_ptr<grpc::Service> make_matchmaking_service(services::RpcGuard guard,
                                                        const Matchmaking& parts);

}  // namespace hairpin::matchmaking
