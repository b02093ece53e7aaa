#pragma once

#include <hairpin/v1/lobby.grpc.pb.h>

#include "services/common/postgres.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::lobby {

/// The calls of lobby.proto.
class LobbyService : public v1::Lobby::Service {
 public:
  LobbyService(services::RpcGuard guard, services::Database& database)
      : guard_(std::move(guard)), database_(database) {}

  grpc::Status SignInGuest(grpc::ServerContext* context, const v1::SignInGuestRequest* request,
                           v1::SignInGuestResponse* response) override;
  grpc::Status Authenticate(grpc::ServerContext* context, const v1::AuthenticateRequest* request,
                            v1::AuthenticateResponse* response) override;

 private:
  services::RpcGuard guard_;
  services::Database& database_;
};

}  // namespace hairpin::lobby
