#pragma once

#include <hairpin/v1/leaderboard.grpc.pb.h>
#include <hairpin/v1/matchmaking.grpc.pb.h>

#include "services/common/rpc.hpp"
#include "services/matchmaking/tickets.hpp"

namespace hairpin::matchmaking {

/// The calls of matchmaking.proto.
class MatchmakingService : public v1::Matchmaking::Service {
 public:
  MatchmakingService(const std::string& cluster_secret, services::Redis& redis, Tickets& tickets,
                     const services::RpcClient<v1::Leaderboard>& leaderboard)
      : cluster_secret_(cluster_secret),
        guard_(cluster_secret),
        redis_(redis),
        tickets_(tickets),
        leaderboard_(leaderboard) {}

  grpc::Status Enqueue(grpc::ServerContext* context, const v1::EnqueueRequest* request,
                       v1::EnqueueResponse* response) override;
  grpc::Status Cancel(grpc::ServerContext* context, const v1::CancelRequest* request,
                      v1::CancelResponse* response) override;
  grpc::Status PollTickets(grpc::ServerContext* context, const v1::PollTicketsRequest* request,
                           v1::PollTicketsResponse* response) override;
  grpc::Status ListRaces(grpc::ServerContext* context, const v1::ListRacesRequest* request,
                         v1::ListRacesResponse* response) override;
  grpc::Status JoinRace(grpc::ServerContext* context, const v1::JoinRaceRequest* request,
                        v1::JoinRaceResponse* response) override;

 private:
  v1::RaceFormat complete(const v1::RaceFormat& asked) const;

  std::string cluster_secret_;
  services::RpcGuard guard_;
  services::Redis& redis_;
  Tickets& tickets_;
  const services::RpcClient<v1::Leaderboard>& leaderboard_;
};

}  // namespace hairpin::matchmaking
