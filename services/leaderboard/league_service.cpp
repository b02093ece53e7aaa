#include "services/leaderboard/league_service.hpp"

#include <hairpin/v1/leagues.grpc.pb.h>

#include "services/common/clock.hpp"
#include "services/leaderboard/league_members.hpp"
#include "services/leaderboard/league_rounds.hpp"
#include "services/leaderboard/league_settings.hpp"
#include "services/leaderboard/league_standings.hpp"
#include "services/leaderboard/league_views.hpp"
#include "services/leaderboard/read_queue.hpp"

namespace hairpin::leaderboard {
namespace {

class LeagueService : public v1::Leagues::Service {
 public:
  LeagueService(services::RpcGuard guard, services::Database& database)
      : guard_(std::move(guard)), database_(database) {}

 private:
  HAIRPIN_RPC(ListLeagues) { return list_leagues(database_, request, now()); }

  HAIRPIN_RPC(GetLeague) {
    v1::GetLeagueResponse response;
    *response.mutable_league() =
        show_league(database_, request.league(), request.player_id(), now());
    return response;
  }

  HAIRPIN_RPC(GetStandings) {
    const auto turn = standings_.wait_for_turn();
    return read_standings(database_, request.league(), now());
  }

  HAIRPIN_RPC(CreateLeague) {
    v1::CreateLeagueResponse response;
    response.set_id(create_league(database_, request));
    return response;
  }

  HAIRPIN_RPC(ChangeLeague) {
    change_league(database_, request);
    return {};
  }

  HAIRPIN_RPC(DeleteLeague) {
    delete_league(database_, request);
    return {};
  }

  HAIRPIN_RPC(ChangeMembership) {
    change_membership(database_, request);
    return {};
  }

  HAIRPIN_RPC(ChangeRound) {
    v1::ChangeRoundResponse response;
    response.set_id(change_round(database_, request, now()));
    return response;
  }

  HAIRPIN_RPC(AdmitToRound) {
    v1::AdmitToRoundResponse response;
    *response.mutable_room() = admit_to_round(database_, request, now());
    return response;
  }

  HAIRPIN_RPC(GetLeagueRights) {
    v1::GetLeagueRightsResponse rights;
    database_.transact([&](services::Transaction& transaction) {
      rights = league_rights(transaction, request.league(), request.player_id());
    });
    return rights;
  }

  // A grid waits for this, so it does not queue behind the public's reads.
  HAIRPIN_RPC(GetLeagueOrder) {
    const std::vector<std::string> ids = league_order(database_, request.league());
    v1::GetLeagueOrderResponse response;
    response.mutable_player_ids()->Assign(ids.begin(), ids.end());
    return response;
  }

  static std::int64_t now() { return services::unix_milliseconds(); }

  services::RpcGuard guard_;
  services::Database& database_;
  ReadQueue standings_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_league_service(services::RpcGuard guard,
                                                   services::Database& database) {
  return std::make_unique<LeagueService>(std::move(guard), database);
}

}  // namespace hairpin::leaderboard
