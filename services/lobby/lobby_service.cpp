#include "services/lobby/lobby_service.hpp"

#include "services/lobby/players.hpp"

namespace hairpin::lobby {

grpc::Status LobbyService::SignInGuest(grpc::ServerContext* context,
                                       const v1::SignInGuestRequest* request,
                                       v1::SignInGuestResponse* response) {
  return guard_(context,
                [&] { *response = sign_in_guest(database_, request->name(), request->bot()); });
}

grpc::Status LobbyService::Authenticate(grpc::ServerContext* context,
                                        const v1::AuthenticateRequest* request,
                                        v1::AuthenticateResponse* response) {
  return guard_(context, [&] {
    *response->mutable_player() = player_with_token(database_, request->token());
  });
}

}  // namespace hairpin::lobby
