#include "services/lobby/lobby_services.hpp"

#include <hairpin/v1/groups.grpc.pb.h>
#include <hairpin/v1/lobby.grpc.pb.h>
#include <spdlog/spdlog.h>

#include "services/lobby/bans.hpp"
#include "services/lobby/garages.hpp"
#include "services/lobby/players.hpp"
#include "services/lobby/views.hpp"

namespace hairpin::lobby {
namespace {

class LobbyService : public v1::Lobby::Service {
 public:
  LobbyService(services::RpcGuard guard, const Lobby& lobby)
      : guard_(std::move(guard)), lobby_(lobby) {}

 private:
  HAIRPIN_RPC(SignInGuest) { return lobby_.sign_ins.sign_in_guest(request); }
  HAIRPIN_RPC(SignIn) { return lobby_.sign_ins.sign_in(request); }
  HAIRPIN_RPC(Authenticate) {
    return lobby_.sign_ins.authenticate(request.token(), request.even_if_banned(),
                                        request.address());
  }
  HAIRPIN_RPC(FindPlayer) { return find_player(lobby_.database, request.name()); }
  HAIRPIN_RPC(GetAccount) { return read_account(lobby_.database, request.player_id()); }

  HAIRPIN_RPC(SignOut) {
    lobby_.sign_ins.sign_out(request);
    publish_change(request.player_id());
    return {};
  }

  HAIRPIN_RPC(SetPassword) {
    v1::SetPasswordResponse response = lobby_.sign_ins.set_password(request);
    publish_change(request.session().player().id());
    return response;
  }

  HAIRPIN_RPC(SetMute) {
    set_mute(lobby_.database, request);
    return {};
  }

  HAIRPIN_RPC(Rename) {
    v1::RenameResponse response;
    *response.mutable_player() = rename_player(lobby_.database, request);
    publish_change(request.player_id(), [&] {
      lobby_.groups.update_name(response.player());
      lobby_.announce();
    });
    return response;
  }

  HAIRPIN_RPC(DeleteAccount) {
    lobby_.sign_ins.check_password(request.player_id(), request.password());
    delete_player(lobby_.database, request.player_id());
    publish_change(request.player_id(), [&] {
      lobby_.groups.expel(request.player_id(), false);
      lobby_.announce();
    });
    return {};
  }

  HAIRPIN_RPC(SetBan) {
    v1::SetBanResponse response;
    *response.mutable_player() = set_ban(lobby_.database, request);
    const std::string& id = response.player().id();
    spdlog::info("Player {} is {}.", id, request.banned() ? "banned" : "no longer banned");
    if (request.banned()) {
      publish_change(id);
      expel_banned(response.player());
    }
    return response;
  }

  HAIRPIN_RPC(GetGarage) {
    v1::GetGarageResponse response;
    *response.mutable_garage() =
        read_garage(lobby_.database, request.player_id(), lobby_.earnings(request.player_id()));
    return response;
  }

  HAIRPIN_RPC(ChangeGarage) {
    const std::int64_t earned = lobby_.earnings(request.player_id());
    change_garage(lobby_.database, request, earned);
    v1::ChangeGarageResponse response;
    *response.mutable_garage() = read_garage(lobby_.database, request.player_id(), earned);
    return response;
  }

  /// Nothing tries this again by itself, so the operator must hear of a failure.
  void expel_banned(const v1::Player& player) {
    try {
      lobby_.groups.expel(player.id(), true);
    } catch (const services::Refusal& refusal) {
      spdlog::warn("Banned player {} was not expelled: {}", player.id(), refusal.what());
      // `full` and `unavailable` both become a 503, but only `full` keeps its message over gRPC.
      throw services::Refusal(services::Reason::full,
                              "{} is banned, but may still be in a group or a race, because a "
                              "service did not answer. Run the ban again.",
                              player.name());
    }
  }

  /// Tells the other services of a change that is already committed, so a failure here is only
  /// logged. They catch up by themselves: gateways refresh every socket, absent members are
  /// removed, and announcements are retried.
  void publish_change(
      const std::string& player_id, const std::function<void()>& further = [] {}) {
    try {
      note_change(lobby_.redis, player_id);
      further();
    } catch (const services::Refusal& refusal) {
      spdlog::warn("News of player {} will be late: {}", player_id, refusal.what());
    }
  }

  services::RpcGuard guard_;
  const Lobby& lobby_;
};

class GroupsService : public v1::Groups::Service {
 public:
  GroupsService(services::RpcGuard guard, const Lobby& lobby)
      : guard_(std::move(guard)), lobby_(lobby) {}

 private:
  HAIRPIN_RPC(Act) {
    v1::ActResponse response = lobby_.groups.act(request);
    if (response.has_group()) {
      prepare_to_show(lobby_.database, request.player().id(), *response.mutable_group());
    }
    return response;
  }

  HAIRPIN_RPC(ListRooms) {
    constexpr int most_listed = 100;
    v1::ListRoomsResponse response;
    for (v1::Group& room : listed_rooms(lobby_.redis, most_listed)) {
      room.clear_chat();
      *response.add_rooms() = std::move(room);
    }
    for (v1::Group& group : quick_groups(lobby_.redis)) {
      group.clear_chat();
      *response.add_quick() = std::move(group);
    }
    return response;
  }

  HAIRPIN_RPC(JoinQueue) {
    v1::JoinQueueResponse response;
    *response.mutable_queued() = lobby_.groups.join_queue(request);
    return response;
  }

  HAIRPIN_RPC(ListChanges) { return changes_since(lobby_.redis, request.cursor()); }
  HAIRPIN_RPC(GetViews) { return views_of(lobby_.database, lobby_.redis, request); }

  services::RpcGuard guard_;
  const Lobby& lobby_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_lobby_service(services::RpcGuard guard, const Lobby& lobby) {
  return std::make_unique<LobbyService>(std::move(guard), lobby);
}

std::unique_ptr<grpc::Service> make_groups_service(services::RpcGuard guard, const Lobby& lobby) {
  return std::make_unique<GroupsService>(std::move(guard), lobby);
}

}  // namespace hairpin::lobby
