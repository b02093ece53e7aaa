#pragma once

#include <hairpin/v1/directory.grpc.pb.h>
#include <hairpin/v1/groups.grpc.pb.h>
#include <hairpin/v1/leaderboard.grpc.pb.h>
#include <hairpin/v1/leagues.grpc.pb.h>
#include <hairpin/v1/lobby.grpc.pb.h>
#include <hairpin/v1/matchmaking.grpc.pb.h>
#include <hairpin/v1/medals.grpc.pb.h>
#include <hairpin/v1/reports.grpc.pb.h>
#include <hairpin/v1/social.grpc.pb.h>
#include <hairpin/v1/staff.grpc.pb.h>
#include <hairpin/v1/stewarding.grpc.pb.h>

#include "services/common/rpc.hpp"

namespace hairpin::gateway {

/// The services behind the gateway, which keeps nothing of its own.
struct Backends {
  services::RpcClient<v1::Lobby> lobby;
  services::RpcClient<v1::Directory> directory;
  services::RpcClient<v1::Groups> groups;
  services::RpcClient<v1::Social> social;
  services::RpcClient<v1::Staff> staff;
  services::RpcClient<v1::Matchmaking> matchmaking;
  services::RpcClient<v1::Instances> instances;
  services::RpcClient<v1::Checks> checks;
  services::RpcClient<v1::ChatEvidence> chat_evidence;
  services::RpcClient<v1::Reports> reports;
  services::RpcClient<v1::Webhooks> webhooks;
  services::RpcClient<v1::Leaderboard> leaderboard;
  services::RpcClient<v1::Stewarding> stewarding;
  services::RpcClient<v1::Medals> medals;
  services::RpcClient<v1::Leagues> leagues;
  services::RpcClient<v1::LeagueRooms> league_rooms;

  /// Throws Refusal unless all the services can be reached.
  void check_connected() const {
    lobby.check_connected();
    matchmaking.check_connected();
    leaderboard.check_connected();
  }

  /// Throws Refusal unless all the services are ready. The gateway's own readiness does not depend
  /// on this, or one store's outage would take every gateway out of service, including the routes
  /// that still work.
  void check_serving() const {
    lobby.check_serving();
    matchmaking.check_serving();
    leaderboard.check_serving();
  }

  /// Throws Refusal if nobody has the name.
  v1::FindPlayerResponse find_player(const std::string& name) const {
    v1::FindPlayerRequest ask;
    ask.set_name(name);
    return lobby.call(&v1::Lobby::Stub::FindPlayer, ask);
  }

  std::string message_of_the_day() const {
    return staff.call(&v1::Staff::Stub::ChangeServerSettings, v1::ChangeServerSettingsRequest())
        .message();
  }
};

}  // namespace hairpin::gateway
