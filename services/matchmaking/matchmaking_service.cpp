#include "services/matchmaking/matchmaking_service.hpp"

#include "core/base/text.hpp"
#include "core/rules/race_settings.hpp"
#include "core/track/track_folder.hpp"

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

}  // namespace hairpin::matchmaking
