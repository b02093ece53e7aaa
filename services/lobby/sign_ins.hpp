#pragma once

#include <chrono>

#include <hairpin/v1/lobby.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::lobby {

/// Players' tokens and passwords, in PostgreSQL. Each call throws Refusal as lobby.proto says.
class SignIns {
 public:
  /// A token expires when it has not been used for `lifetime`.
  SignIns(services::Database& database, std::chrono::seconds lifetime)
      : database_(database), lifetime_(lifetime) {}

  v1::SignInGuestResponse sign_in_guest(const v1::SignInGuestRequest& request);
  v1::SignInResponse sign_in(const v1::SignInRequest& request);
  v1::AuthenticateResponse authenticate(std::string_view token, bool even_if_banned = false);
  void sign_out(const v1::SignOutRequest& request);
  void set_password(const v1::SetPasswordRequest& request);

  /// Throws Refusal if the password is wrong. A guest has none, so anything passes.
  void check_password(const std::string& player_id, const std::string& password);

  void forget_expired();

 private:
  std::string issue_token(services::Transaction& transaction, const std::string& player_id) const;

  services::Database& database_;
  std::chrono::seconds lifetime_;
};

/// What a banned player is told.
std::string ban_message(const std::string& reason);

}  // namespace hairpin::lobby
