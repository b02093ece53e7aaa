#pragma once

#include "services/common/redis.hpp"
#include "services/common/rpc.hpp"
#include "services/lobby/backend.hpp"

namespace hairpin::lobby {

/// The service LeagueRooms of leagues.proto.
std::unique_ptr<grpc::Service> make_league_room_service(services::RpcGuard guard,
                                                        services::Redis& redis, Backend& backend);

}  // namespace hairpin::lobby
