#include "services/leaderboard/stewarding_service.hpp"

#include <hairpin/v1/stewarding.grpc.pb.h>

#include "services/leaderboard/decisions.hpp"
#include "services/leaderboard/protests.hpp"

namespace hairpin::leaderboard {
namespace {

class StewardingService : public v1::Stewarding::Service {
 public:
  StewardingService(services::RpcGuard guard, services::Database& database)
      : guard_(std::move(guard)), database_(database) {}

 private:
  HAIRPIN_RPC(Decide) { return decide(database_, request); }
  HAIRPIN_RPC(UndoDecision) { return undo_decision(database_, request); }

  HAIRPIN_RPC(MakeProtest) {
    v1::MakeProtestResponse response;
    *response.mutable_protest() = make_protest(database_, request);
    return response;
  }

  HAIRPIN_RPC(RuleOnProtest) {
    v1::RuleOnProtestResponse response;
    *response.mutable_protest() = rule_on_protest(database_, request);
    return response;
  }

  HAIRPIN_RPC(UndoRuling) {
    v1::UndoRulingResponse response;
    *response.mutable_protest() = undo_ruling(database_, request);
    return response;
  }

  HAIRPIN_RPC(ListRaceProtests) { return race_protests(database_, request); }
  HAIRPIN_RPC(ListWaitingProtests) { return waiting_protests(database_, request.caller()); }
  HAIRPIN_RPC(ListOwnProtests) { return own_protests(database_, request.player_id()); }
  HAIRPIN_RPC(ExportStewarding) { return export_stewarding(database_, request.player_id()); }

  services::RpcGuard guard_;
  services::Database& database_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_stewarding_service(services::RpcGuard guard,
                                                       services::Database& database) {
  return std::make_unique<StewardingService>(std::move(guard), database);
}

}  // namespace hairpin::leaderboard
