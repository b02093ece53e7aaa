#pragma once

#include <hairpin/v1/leaderboard.grpc.pb.h>
#include <hairpin/v1/lobby.grpc.pb.h>
#include <hairpin/v1/matchmaking.grpc.pb.h>

#include "core/base/digest.hpp"
#include "services/common/http_message.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::gateway {

/// The services behind the gateway, which keeps nothing of its own.
struct Backends {
  services::RpcClient<v1::Lobby> lobby;
  services::RpcClient<v1::Matchmaking> matchmaking;
  services::RpcClient<v1::Leaderboard> leaderboard;

  /// Throws Refusal unless all can be reached.
  void check_connected() const {
    lobby.check_connected();
    matchmaking.check_connected();
    leaderboard.check_connected();
  }

  /// Whose token the request bears. Throws Refusal if nobody's.
  v1::Player authenticate(const services::HttpRequest& request) const {
    if (!is_hex(request.bearer_token, 64)) {
      throw services::Refusal(services::Reason::unauthenticated,
                              "Sign in, and send the token as \"Authorization: Bearer TOKEN\".");
    }
    v1::AuthenticateRequest ask;
    ask.set_token(request.bearer_token);
    return lobby.call(&v1::Lobby::Stub::Authenticate, ask).player();
  }
};

}  // namespace hairpin::gateway
