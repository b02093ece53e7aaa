#include "services/leaderboard/leaderboard_service.hpp"

#include <hairpin/v1/leaderboard.grpc.pb.h>

#include "services/leaderboard/aliases.hpp"
#include "services/leaderboard/heavy_reads.hpp"
#include "services/leaderboard/laps.hpp"
#include "services/leaderboard/leaderboards.hpp"
#include "services/leaderboard/players.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/ratings.hpp"
#include "services/leaderboard/reversed_tracks.hpp"
#include "services/leaderboard/tracks.hpp"

namespace hairpin::leaderboard {
namespace {

class LeaderboardService : public v1::Leaderboard::Service {
 public:
  LeaderboardService(services::RpcGuard guard, services::Database& database,
                     PublishSettings publishing)
      : guard_(std::move(guard)),
        database_(database),
        heavy_reads_(database),
        reversed_tracks_(database, publishing),
        publisher_(database, std::move(publishing)) {}

 private:
  HAIRPIN_RPC(ListTracks) {
    v1::ListTracksResponse response;
    for (v1::TrackSummary& track : list_tracks(database_)) {
      *response.add_tracks() = std::move(track);
    }
    return response;
  }

  HAIRPIN_RPC(FindTrack) {
    reversed_tracks_.prepare(request.track());
    v1::FindTrackResponse response;
    *response.mutable_track() = find_track(database_, request.track());
    return response;
  }

  HAIRPIN_RPC(GetTrackPackage) { return heavy_reads_.package(request); }

  HAIRPIN_RPC(GetTrackPicture) {
    v1::GetTrackPictureResponse response;
    response.set_png(track_picture(database_, request.hash()));
    return response;
  }

  HAIRPIN_RPC(PublishTrack) { return publisher_.publish(request); }
  HAIRPIN_RPC(ListOwnTracks) { return publisher_.tracks_of(request.player_id()); }

  HAIRPIN_RPC(WithdrawTrack) {
    withdraw_track(database_, request);
    return {};
  }

  HAIRPIN_RPC(GetRace) {
    v1::GetRaceResponse response;
    *response.mutable_race() = show_race(database_, request.id());
    return response;
  }

  HAIRPIN_RPC(GetReplay) { return heavy_reads_.replay_file(request); }
  HAIRPIN_RPC(ListResults) { return list_results(database_, request); }
  HAIRPIN_RPC(GetMotion) { return heavy_reads_.motion(request); }
  HAIRPIN_RPC(GetLap) { return heavy_reads_.lap(request); }
  HAIRPIN_RPC(GetGhost) { return heavy_reads_.ghost(request); }

  HAIRPIN_RPC(GetLeaderboard) {
    reversed_tracks_.prepare(request.track());
    return read_leaderboard(database_, request);
  }

  HAIRPIN_RPC(ListBestRated) { return best_rated(database_, request); }
  HAIRPIN_RPC(GetProfile) {
    return read_profile(database_, request.player_id(), request.viewer_id());
  }

  HAIRPIN_RPC(GetEarnings) {
    v1::GetEarningsResponse response;
    response.set_coins(earnings_of(database_, request.player_id()));
    return response;
  }

  HAIRPIN_RPC(GetRatings) {
    v1::GetRatingsResponse response;
    database_.transact(
        [&](services::Transaction& transaction) { response = read_ratings(transaction, request); });
    return response;
  }

  HAIRPIN_RPC(StrikeLap) {
    v1::StrikeLapRequest resolved = request;
    resolved.set_race_id(race_id_behind(database_, request.race_id()));
    strike_lap(database_, resolved);
    return {};
  }

  HAIRPIN_RPC(UpdatePlayer) {
    update_player(database_, request);
    return {};
  }

  services::RpcGuard guard_;
  services::Database& database_;
  HeavyReads heavy_reads_;
  ReversedTracks reversed_tracks_;
  Publisher publisher_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_leaderboard_service(services::RpcGuard guard,
                                                        services::Database& database,
                                                        PublishSettings publishing) {
  return std::make_unique<LeaderboardService>(std::move(guard), database, std::move(publishing));
}

}  // namespace hairpin::leaderboard
