#include "services/matchmaking/matchmaking_service.hpp"

#include <hairpin/v1/race_instance.grpc.pb.h>

#include "core/base/text.hpp"
#include "core/rules/race_settings.hpp"
#include "core/track/track_folder.hpp"
#include "services/matchmaking/instances.hpp"

namespace hairpin::matchmaking {

using services::Reason;
using services::Refusal;

/// Fills in the defaults, so that two ways of asking for the same race share a queue.
v1::RaceFormat MatchmakingService::complete(const v1::RaceFormat& asked) const {
  v1::FindTrackRequest find;
  find.set_track(asked.track().empty() ? std::string(track::default_track) : asked.track());
  const v1::TrackSummary track = leaderboard_.call(&v1::Leaderboard::Stub::FindTrack, find).track();
  if (!asked.mode().empty() && asked.mode() != track.mode()) {
    throw Refusal(Reason::invalid, R"({} is raced in the mode "{}", not "{}".)", track.name(),
                  track.mode(), excerpt(asked.mode()));
  }
  if (asked.laps() < 0 || asked.laps() > rules::max_laps) {
    throw Refusal(Reason::invalid, "A race has 1 to {} laps, not {}.", rules::max_laps,
                  asked.laps());
  }
  if (asked.grid() < 0 || asked.grid() > track.grid_slots()) {
    throw Refusal(Reason::invalid, "{} has room for 1 to {} racers, not {}.", track.name(),
                  track.grid_slots(), asked.grid());
  }
  const int laps = asked.laps() == 0 ? rules::default_laps : asked.laps();
  v1::RaceFormat format;
  format.set_track(track.name());
  format.set_track_hash(track.hash());
  format.set_mode(track.mode());
  format.set_laps(track.closed() ? laps : 1);
  format.set_grid(asked.grid() == 0 ? std::min(rules::default_grid, track.grid_slots())
                                    : asked.grid());
  return format;
}

grpc::Status MatchmakingService::Enqueue(grpc::ServerContext* context,
                                         const v1::EnqueueRequest* request,
                                         v1::EnqueueResponse* response) {
  return guard_(context, [&] {
    *response->mutable_format() = complete(request->format());
    *response->mutable_ticket() = tickets_.enqueue(request->player(), response->format());
  });
}

grpc::Status MatchmakingService::Cancel(grpc::ServerContext* context,
                                        const v1::CancelRequest* request,
                                        v1::CancelResponse* /*response*/) {
  return guard_(context, [&] { tickets_.cancel(request->ticket()); });
}

grpc::Status MatchmakingService::PollTickets(grpc::ServerContext* context,
                                             const v1::PollTicketsRequest* request,
                                             v1::PollTicketsResponse* response) {
  return guard_(context, [&] { *response = tickets_.poll(*request); });
}

grpc::Status MatchmakingService::ListRaces(grpc::ServerContext* context,
                                           const v1::ListRacesRequest* request,
                                           v1::ListRacesResponse* response) {
  return guard_(context, [&] {
    constexpr int most_listed = 200;
    const std::vector<v1::InstanceStatus> instances = live_instances(redis_);
    for (const bool own : {true, false}) {
      for (const v1::InstanceStatus& instance : instances) {
        for (const v1::RunningRace& race : instance.running()) {
          if (response->races_size() < most_listed &&
              own ==
                  (std::ranges::count(race.players(), request->player_id(), &v1::Player::id) > 0)) {
            *response->add_races() = race;
          }
        }
      }
    }
  });
}

grpc::Status MatchmakingService::JoinRace(grpc::ServerContext* context,
                                          const v1::JoinRaceRequest* request,
                                          v1::JoinRaceResponse* response) {
  return guard_(context, [&] {
    for (const v1::InstanceStatus& instance : live_instances(redis_)) {
      if (std::ranges::count(instance.running(), request->race_id(), &v1::RunningRace::id) > 0) {
        *response = services::RpcClient<v1::RaceInstance>("The race instance",
                                                          instance.rpc_address(), cluster_secret_)
                        .call(&v1::RaceInstance::Stub::JoinRace, *request, std::chrono::seconds(3));
        return;
      }
    }
    throw Refusal(Reason::not_found, "No race \"{}\" is running.", excerpt(request->race_id()));
  });
}

}  // namespace hairpin::matchmaking
