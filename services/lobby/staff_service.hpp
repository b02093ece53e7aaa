#pragma once

#include "services/lobby/lobby_services.hpp"

namespace hairpin::lobby {

/// The lobby's calls of staff.proto.
std::unique_ptr<grpc::Service> make_staff_service(services::RpcGuard guard, const Lobby& lobby,
                                                  Backend& backend, const QuickSettings& quick,
                                                  const std::string& database_folder);

}  // namespace hairpin::lobby
