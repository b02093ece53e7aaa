#include "services/matchmaking/matchmaking_service.hpp"

#include <hairpin/v1/matchmaking.grpc.pb.h>

#include "core/race/settings.hpp"
#include "services/matchmaking/formats.hpp"

namespace hairpin::matchmaking {
namespace {

using services::Reason;
using services::Refusal;

class MatchmakingService : public v1::Matchmaking::Service {
 public:
  MatchmakingService(services::RpcGuard guard, const Matchmaking& parts)
      : guard_(std::move(guard)),
        redis_(parts.redis),
        tickets_(parts.tickets),
        races_(parts.races),
        sessions_(parts.sessions),
        policy_(parts.policy),
        leaderboard_(parts.leaderboard) {}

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
    std::vector<v1::Player> players(party.party().begin(), party.party().end());
    players.push_back(party.player());
    v1::EnqueueResponse response = races_.enqueue_afresh(party, mean_rating(format, players));
    if (response.estimated_wait_ms() == 0 && size < format.grid()) {
      response.set_estimated_wait_ms(static_cast<int>(policy_.gather.count()));
    }
    return response;
  }

  HAIRPIN_RPC(Cancel) { return tickets_.cancel(request.ticket()); }
  HAIRPIN_RPC(PollTickets) { return tickets_.poll(request); }

  HAIRPIN_RPC(ListQueues) {
    constexpr std::size_t most_listed = 100;
    std::vector<v1::Queue> queues;
    for (const v1::RaceFormat& format : tickets_.queues()) {
      v1::Queue& queue = queues.emplace_back();
      *queue.mutable_format() = format;
      for (const WaitingParty& party : tickets_.pool(format)) {
        queue.set_players(queue.players() + party.size);
      }
    }
    std::erase_if(queues, [](const v1::Queue& queue) { return queue.players() == 0; });
    std::ranges::stable_sort(queues, std::greater(), &v1::Queue::players);
    queues.resize(std::min(queues.size(), most_listed));
    v1::ListQueuesResponse response;
    response.mutable_queues()->Assign(queues.begin(), queues.end());
    return response;
  }

  HAIRPIN_RPC(PrepareWeekend) {
    races_.prepare_weekend(request.party());
    return {};
  }

  HAIRPIN_RPC(StartSession) {
    v1::CreateRaceRequest race = request.race();
    try {
      race.set_rating(mean_rating(race.format(), race.players()));
    } catch (const Refusal&) {
      // A weekend goes on while the leaderboard is down, against AI that suits a newcomer.
    }
    v1::StartSessionResponse response;
    response.set_race_id(sessions_.start(request.key(), std::move(race)));
    return response;
  }

  HAIRPIN_RPC(FindSessions) { return sessions_.find(request); }

  HAIRPIN_RPC(ListRaces) { return races_.list(request); }

  HAIRPIN_RPC(ListRegions) {
    const std::vector<v1::Region> regions = regions_of(live_instances(redis_));
    v1::ListRegionsResponse response;
    response.mutable_regions()->Assign(regions.begin(), regions.end());
    return response;
  }

  HAIRPIN_RPC(JoinRace) { return races_.join(request); }

  HAIRPIN_RPC(EnterSession) {
    races_.enter(request);
    return {};
  }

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

  double mean_rating(const v1::RaceFormat& format, const auto& players) const {
    v1::GetRatingsRequest ask;
    ask.set_mode(format.mode());
    for (const v1::Player& player : players) {
      ask.add_player_ids(player.id());
    }
    const v1::GetRatingsResponse known =
        leaderboard_.call(&v1::Leaderboard::Stub::GetRatings, ask, std::chrono::milliseconds(1500));
    double sum = 0;
    for (const v1::Rating& rating : known.ratings()) {
      sum += rating.mu();
    }
    return sum / ask.player_ids_size();
  }

  services::RpcGuard guard_;
  services::Redis& redis_;
  Tickets& tickets_;
  const RunningRaces& races_;
  Sessions& sessions_;
  MatchPolicy policy_;
  const services::RpcClient<v1::Leaderboard>& leaderboard_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_matchmaking_service(services::RpcGuard guard,
                                                        const Matchmaking& parts) {
  return std::make_unique<MatchmakingService>(std::move(guard), parts);
}

}  // namespace hairpin::matchmaking
