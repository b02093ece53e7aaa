#include "services/matchmaking/matchmaking_service.hpp"

#include <hairpin/v1/matchmaking.grpc.pb.h>

#include "core/race/settings.hpp"
#include "services/matchmaking/formats.hpp"
#include "services/matchmaking/running_races.hpp"

namespace hairpin::matchmaking {
namespace {

using services::Reason;
using services::Refusal;

class MatchmakingService : public v1::Matchmaking::Service {
 public:
  MatchmakingService(const std::string& cluster_secret, services::Redis& redis, Tickets& tickets,
                     const MatchPolicy& policy,
                     const services::RpcClient<v1::Leaderboard>& leaderboard)
      : guard_(cluster_secret),
        redis_(redis),
        tickets_(tickets),
        races_(redis, tickets, cluster_secret),
        policy_(policy),
        leaderboard_(leaderboard) {}

 private:
  HAIRPIN_RPC(CompleteFormat) {
    v1::CompleteFormatResponse response;
    *response.mutable_format() = complete(request.format());
    return response;
  }

  HAIRPIN_RPC(Enqueue) {
    v1::EnqueueRequest party = request;
    v1::RaceFormat& format = *party.mutable_format();
    format = complete(request.format());
    const int size = 1 + party.party_size();
    if (race::mode_named(format.mode()).against_the_clock) {
      format.set_grid(size);  // The race then waits for nobody, and has no AI.
    }
    if (size > format.grid()) {
      throw Refusal(Reason::invalid, "{} players do not fit a grid of {}.", size, format.grid());
    }
    v1::EnqueueResponse response = races_.enqueue_afresh(party, mean_rating(party));
    if (response.estimated_wait_ms() == 0 && size < format.grid() && format.room().empty()) {
      response.set_estimated_wait_ms(static_cast<int>(policy_.gather.count()));
    }
    return response;
  }

  HAIRPIN_RPC(Cancel) { return tickets_.cancel(request.ticket()); }
  HAIRPIN_RPC(PollTickets) { return tickets_.poll(request); }

  HAIRPIN_RPC(ListRaces) { return races_.list(request); }

  HAIRPIN_RPC(ListRegions) {
    const std::vector<v1::Region> regions = regions_of(live_instances(redis_));
    v1::ListRegionsResponse response;
    response.mutable_regions()->Assign(regions.begin(), regions.end());
    return response;
  }

  HAIRPIN_RPC(JoinRace) { return races_.join(request); }

  HAIRPIN_RPC(LeaveRace) {
    races_.leave(request);
    return {};
  }

  HAIRPIN_RPC(EndRace) {
    races_.end(request);
    return {};
  }

  v1::RaceFormat complete(const v1::RaceFormat& asked) const {
    v1::FindTrackRequest find;
    find.set_track(asked.track().empty() ? services::from_caller([&] {
      return std::string(race::mode_named(asked.mode()).default_track);
    })
                                         : asked.track());
    return complete_format(asked,
                           leaderboard_.call(&v1::Leaderboard::Stub::FindTrack, find).track(),
                           regions_of(live_instances(redis_)));
  }

  double mean_rating(const v1::EnqueueRequest& party) const {
    v1::GetRatingsRequest ask;
    ask.set_mode(party.format().mode());
    ask.add_player_ids(party.player().id());
    for (const v1::Player& player : party.party()) {
      ask.add_player_ids(player.id());
    }
    const v1::GetRatingsResponse known = leaderboard_.call(&v1::Leaderboard::Stub::GetRatings, ask);
    double sum = 0;
    for (const v1::Rating& rating : known.ratings()) {
      sum += rating.mu();
    }
    return sum / ask.player_ids_size();
  }

  services::RpcGuard guard_;
  services::Redis& redis_;
  Tickets& tickets_;
  RunningRaces races_;
  MatchPolicy policy_;
  const services::RpcClient<v1::Leaderboard>& leaderboard_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_matchmaking_service(
    const std::string& cluster_secret, services::Redis& redis, Tickets& tickets,
    const MatchPolicy& policy, const services::RpcClient<v1::Leaderboard>& leaderboard) {
  return std::make_unique<MatchmakingService>(cluster_secret, redis, tickets, policy, leaderboard);
}

}  // namespace hairpin::matchmaking
