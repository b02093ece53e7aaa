#include "services/lobby/social_service.hpp"

#include <hairpin/v1/social.grpc.pb.h>

#include "services/common/clock.hpp"
#include "services/lobby/friendships.hpp"
#include "services/lobby/invitations.hpp"
#include "services/lobby/news.hpp"
#include "services/lobby/room_settings.hpp"
#include "services/lobby/schedule.hpp"

namespace hairpin::lobby {
namespace {

class SocialService : public v1::Social::Service {
 public:
  SocialService(services::RpcGuard guard, const Lobby& lobby,
                const services::RpcClient<v1::Matchmaking>& matchmaking)
      : guard_(std::move(guard)),
        lobby_(lobby),
        matchmaking_(matchmaking),
        racers_(lobby.redis, [this] { return all_races(); }) {}

 private:
  HAIRPIN_RPC(ListOnline) {
    racers_.find(now());
    return list_online(lobby_.database, lobby_.redis, now());
  }

  HAIRPIN_RPC(GetNews) {
    note_online(lobby_.redis, {request.player_id()}, now());
    return news_for(lobby_.database, lobby_.redis, *racers_.find(now()), request.player_id(),
                    now());
  }

  HAIRPIN_RPC(SetFriend) {
    v1::SetFriendResponse response;
    response.set_friends(set_friend(lobby_.database, request));
    return response;
  }

  HAIRPIN_RPC(Invite) {
    invite(lobby_.database, lobby_.redis, request);
    return {};
  }

  HAIRPIN_RPC(DeclineInvitation) {
    decline_invitation(lobby_.database, lobby_.redis, request);
    return {};
  }

  HAIRPIN_RPC(ListSchedule) {
    const auto races = scheduled_races(lobby_.database, request.player_id(), now());
    v1::ListScheduleResponse response;
    response.mutable_races()->Assign(races.begin(), races.end());
    return response;
  }

  HAIRPIN_RPC(AddScheduledRace) {
    v1::AddScheduledRaceResponse response;
    *response.mutable_race() =
        add_scheduled_race(lobby_.database, request, trial_room(request.settings()), now());
    return response;
  }

  HAIRPIN_RPC(RemoveScheduledRace) {
    remove_scheduled_race(lobby_.database, request.id());
    return {};
  }

  HAIRPIN_RPC(SetSignUp) {
    v1::SetSignUpResponse response;
    *response.mutable_race() = set_sign_up(lobby_.database, request, now());
    return response;
  }

  HAIRPIN_RPC(JoinScheduledRace) {
    v1::ActRequest ask;
    *ask.mutable_player() = request.player();
    ask.set_address(request.address());
    *ask.mutable_join_scheduled() =
        admit_to_scheduled_race(lobby_.database, request.player().id(), request.id(), now());
    v1::JoinScheduledRaceResponse response;
    *response.mutable_group() = lobby_.groups.act(ask).group();
    response.mutable_group()->clear_chat();
    return response;
  }

  HAIRPIN_RPC(ExportSocial) {
    v1::ExportSocialResponse response;
    for (const Contact& contact : contacts_of(lobby_.database, request.player_id())) {
      if (contact.kind == Contact::Kind::agreed) {
        response.add_friends(contact.name);
      } else if (contact.kind == Contact::Kind::asked_by_self) {
        response.add_asked(contact.name);
      } else {
        response.add_requests(contact.name);
      }
    }
    const auto races = signed_up_races(lobby_.database, request.player_id(), now());
    response.mutable_sign_ups()->Assign(races.begin(), races.end());
    return response;
  }

  static std::int64_t now() { return services::unix_milliseconds(); }

  v1::ListRacesResponse all_races() const {
    v1::ListRacesRequest ask;
    ask.set_all(true);
    return matchmaking_.call(&v1::Matchmaking::Stub::ListRaces, ask, std::chrono::seconds(1));
  }

  /// Makes a room that is never saved, so that the operator hears now of settings that cannot run.
  v1::Room trial_room(const v1::RoomChange& settings) const {
    v1::Group group;
    group.mutable_room()->set_ai(true);
    change_room(group, settings, [&](const v1::RaceFormat& format) {
      v1::CompleteFormatRequest ask;
      *ask.mutable_format() = format;
      return matchmaking_.call(&v1::Matchmaking::Stub::CompleteFormat, ask).format();
    });
    return group.room();
  }

  services::RpcGuard guard_;
  const Lobby& lobby_;
  const services::RpcClient<v1::Matchmaking>& matchmaking_;
  Racers racers_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_social_service(
    services::RpcGuard guard, const Lobby& lobby,
    const services::RpcClient<v1::Matchmaking>& matchmaking) {
  return std::make_unique<SocialService>(std::move(guard), lobby, matchmaking);
}

}  // namespace hairpin::lobby
