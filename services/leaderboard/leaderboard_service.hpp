#pragma once

#include <hairpin/v1/leaderboard.grpc.pb.h>

#include "services/common/postgres.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::leaderboard {

/// The calls of leaderboard.proto.
class LeaderboardService : public v1::Leaderboard::Service {
 public:
  LeaderboardService(services::RpcGuard guard, services::Database& database)
      : guard_(std::move(guard)), database_(database) {}

  grpc::Status ListTracks(grpc::ServerContext* context, const v1::ListTracksRequest* request,
                          v1::ListTracksResponse* response) override;
  grpc::Status FindTrack(grpc::ServerContext* context, const v1::FindTrackRequest* request,
                         v1::FindTrackResponse* response) override;
  grpc::Status GetTrackPackage(grpc::ServerContext* context,
                               const v1::GetTrackPackageRequest* request,
                               v1::GetTrackPackageResponse* response) override;
  grpc::Status GetRace(grpc::ServerContext* context, const v1::GetRaceRequest* request,
                       v1::GetRaceResponse* response) override;
  grpc::Status GetReplay(grpc::ServerContext* context, const v1::GetReplayRequest* request,
                         v1::GetReplayResponse* response) override;
  grpc::Status GetBoard(grpc::ServerContext* context, const v1::GetBoardRequest* request,
                        v1::GetBoardResponse* response) override;

 private:
  services::RpcGuard guard_;
  services::Database& database_;
};

}  // namespace hairpin::leaderboard
