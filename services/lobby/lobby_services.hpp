#pragma once

#include "services/lobby/groups.hpp"
#include "services/lobby/sign_ins.hpp"

namespace hairpin::lobby {

/// What the lobby's two services work with.
struct Lobby {
  services::Database& database;
  services::Redis& redis;
  SignIns& sign_ins;
  Groups& groups;
  /// Tells the leaderboard of new names and deletions. Throws Refusal if it is away.
  std::function<void()> announce;
  /// Asks the leaderboard how many coins a player has won. Throws Refusal if it is down.
  std::function<std::int64_t(const std::string&)> earnings = {};
};

/// The calls of lobby.proto.
std::unique_ptr<grpc::Service> make_lobby_service(services::RpcGuard guard, const Lobby& lobby);

/// The calls of groups.proto.
std::unique_ptr<grpc::Service> make_groups_service(services::RpcGuard guard, const Lobby& lobby);

}  // namespace hairpin::lobby
