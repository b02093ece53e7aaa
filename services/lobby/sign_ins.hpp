#pragma once

#include <chrono>

#include <hairpin/v1/staff.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::lobby {

/// Players' tokens, passwords and recovery codes, in PostgreSQL. Each call throws Refusal as
/// lobby.proto or staff.proto says.
class SignIns {
 public:
  /// A token expires when it has not been used for `lifetime`.
  SignIns(services::Database& database, std::chrono::seconds lifetime)
      : database_(database), lifetime_(lifetime) {}

  v1::SignInGuestResponse sign_in_guest(const v1::SignInGuestRequest& request);
  v1::SignInResponse sign_in(const v1::SignInRequest& request);
  v1::AuthenticateResponse authenticate(std::string_view token, bool even_if_banned = false,
                                        const std::string& address = {});
  void sign_out(const v1::SignOutRequest& request);
  v1::SetPasswordResponse set_password(const v1::SetPasswordRequest& request);

  v1::IssueResetResponse issue_reset(const v1::IssueResetRequest& request);
  v1::RenewRecoveryCodeResponse renew_recovery_code(const v1::RenewRecoveryCodeRequest& request);
  v1::RecoverAccountResponse recover(const v1::RecoverAccountRequest& request);

  /// Throws Refusal if the password is wrong. A guest has none, so anything passes.
  void check_password(const std::string& player_id, const std::string& password);

  void forget_expired();

 private:
  std::string issue_token(services::Transaction& transaction, const std::string& player_id) const;

  services::Database& database_;
  std::chrono::seconds lifetime_;
};

}  // namespace hairpin::lobby
