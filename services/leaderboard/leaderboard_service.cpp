#include "services/leaderboard/leaderboard_service.hpp"

#include "services/leaderboard/boards.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/tracks.hpp"

namespace hairpin::leaderboard {

grpc::Status LeaderboardService::ListTracks(grpc::ServerContext* context,
                                            const v1::ListTracksRequest* /*request*/,
                                            v1::ListTracksResponse* response) {
  return guard_(context, [&] {
    for (v1::TrackSummary& track : list_tracks(database_)) {
      *response->add_tracks() = std::move(track);
    }
  });
}

grpc::Status LeaderboardService::FindTrack(grpc::ServerContext* context,
                                           const v1::FindTrackRequest* request,
                                           v1::FindTrackResponse* response) {
  return guard_(context,
                [&] { *response->mutable_track() = find_track(database_, request->track()); });
}

grpc::Status LeaderboardService::GetTrackPackage(grpc::ServerContext* context,
                                                 const v1::GetTrackPackageRequest* request,
                                                 v1::GetTrackPackageResponse* response) {
  return guard_(context, [&] { response->set_package(track_package(database_, request->hash())); });
}

grpc::Status LeaderboardService::GetRace(grpc::ServerContext* context,
                                         const v1::GetRaceRequest* request,
                                         v1::GetRaceResponse* response) {
  return guard_(context, [&] { *response->mutable_race() = load_race(database_, request->id()); });
}

grpc::Status LeaderboardService::GetReplay(grpc::ServerContext* context,
                                           const v1::GetReplayRequest* request,
                                           v1::GetReplayResponse* response) {
  return guard_(context, [&] { response->set_replay(load_replay(database_, request->id())); });
}

grpc::Status LeaderboardService::GetBoard(grpc::ServerContext* context,
                                          const v1::GetBoardRequest* request,
                                          v1::GetBoardResponse* response) {
  return guard_(context, [&] { *response = read_board(database_, *request); });
}

}  // namespace hairpin::leaderboard
