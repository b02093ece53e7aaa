#include "services/lobby/league_room_service.hpp"

#include <hairpin/v1/leagues.grpc.pb.h>

#include "core/race/settings.hpp"
#include "services/lobby/group_store.hpp"
#include "services/lobby/room_settings.hpp"

namespace hairpin::lobby {
namespace {

class LeagueRoomService : public v1::LeagueRooms::Service {
 public:
  LeagueRoomService(services::RpcGuard guard, services::Redis& redis, Backend& backend)
      : guard_(std::move(guard)), redis_(redis), backend_(backend) {}

 private:
  // The room is never saved. It lets the organiser hear now of settings that cannot run.
  HAIRPIN_RPC(PlanRoundRoom) {
    v1::Group group;
    group.mutable_room()->mutable_choices()->set_grid(race::max_racers);
    change_room(group, request.settings(),
                [&](const v1::RaceFormat& format) { return backend_.complete_format(format); });
    v1::PlanRoundRoomResponse plan;
    *plan.mutable_room() = group.room();
    v1::RoomChange& settings = *plan.mutable_settings() = request.settings();
    settings.set_ai(group.room().ai());
    settings.set_grid(group.room().format().grid());
    return plan;
  }

  HAIRPIN_RPC(FindRoundRooms) {
    v1::FindRoundRoomsResponse found;
    for (const std::string& id : request.room_ids()) {
      if (has_scheduled_room(redis_, id)) {
        found.add_room_ids(id);
      }
    }
    found.set_own_room_id(groups_of(redis_, {request.player_id()}).front().scheduled_id());
    return found;
  }

  services::RpcGuard guard_;
  services::Redis& redis_;
  Backend& backend_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_league_room_service(services::RpcGuard guard,
                                                        services::Redis& redis, Backend& backend) {
  return std::make_unique<LeagueRoomService>(std::move(guard), redis, backend);
}

}  // namespace hairpin::lobby
