#pragma once

#include "services/lobby/lobby_services.hpp"

namespace hairpin::lobby {

/// The calls of social.proto.
std::unique_ptr<grpc::Service> make_social_service(
    services::RpcGuard guard, const Lobby& lobby,
    const services::RpcClient<v1::Matchmaking>& matchmaking);

}  // namespace hairpin::lobby
