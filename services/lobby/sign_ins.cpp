#include "services/lobby/sign_ins.hpp"

#include "core/base/digest.hpp"
#include "services/common/refusal.hpp"
#include "services/lobby/bans.hpp"
#include "services/lobby/names.hpp"
#include "services/lobby/passwords.hpp"
#include "services/lobby/players.hpp"
#include "services/lobby/recovery_codes.hpp"

namespace hairpin::lobby {
namespace {

using services::Blob;
using services::Reason;
using services::Refusal;

/// Throws Refusal if the address is banned, or sign-ups are closed.
void admit_newcomer(services::Transaction& transaction, const std::string& address) {
  const auto rows = transaction.query(R"(
      SELECT sign_ups_open, ban.* FROM server_settings LEFT JOIN ban_on(NULL, nullif($1, '')::inet) ban ON true)",
                                      address);
  check_ban(rows.at(0), 1);
  if (!rows.at(0).boolean(0)) {
    throw Refusal(Reason::forbidden,
                  "This server is not taking new players just now. If you have an account here, "
                  "sign in with its password.");
  }
}

}  // namespace

std::string SignIns::issue_token(services::Transaction& transaction,
                                 const std::string& player_id) const {
  std::string token = to_hex(secure_random(32));
  transaction.query(
      "INSERT INTO sign_ins (token_hash, player_id, expires_at) VALUES ($1, $2, now() + "
      "make_interval(secs => $3))",
      Blob{digest(token)}, player_id, lifetime_.count());
  return token;
}

v1::SignInGuestResponse SignIns::sign_in_guest(const v1::SignInGuestRequest& request) {
  v1::SignInGuestResponse guest;
  database_.transact([&](services::Transaction& transaction) {
    admit_newcomer(transaction, request.address());
    *guest.mutable_player() = add_guest(transaction, request);
    guest.set_token(issue_token(transaction, guest.player().id()));
    note_address(transaction, guest.player().id(), request.address());
  });
  return guest;
}

v1::SignInResponse SignIns::sign_in(const v1::SignInRequest& request) {
  const auto rows = database_.query(R"(
      SELECT id, name, bot, password_hash, ban.*
      FROM players LEFT JOIN ban_on(players, nullif($2, '')::inet) ban ON true
      WHERE name_key = $1 AND password_hash IS NOT NULL)",
                                    name_key(request.name()), request.address());
  v1::SignInResponse response;
  if (!rows.empty() && is_password(request.password(), rows.front().text(3))) {
    if (!request.even_if_banned()) {
      check_ban(rows.front(), 4);
    }
    *response.mutable_player() = player_from(rows.front());
    database_.transact([&](services::Transaction& transaction) {
      // The password may have been changed while this one was being checked.
      const bool stands =
          !transaction
               .query("SELECT FROM players WHERE (id, password_hash) = ($1, $2) FOR SHARE",
                      response.player().id(), rows.front().text(3))
               .empty();
      response.set_token(stands ? issue_token(transaction, response.player().id()) : "");
    });
  }
  if (response.token().empty()) {
    throw Refusal(Reason::unauthenticated, "The name or the password is wrong.");
  }
  return response;
}

v1::AuthenticateResponse SignIns::authenticate(std::string_view token, bool even_if_banned,
                                               const std::string& address) {
  // The token is renewed only once a hundredth of its life has gone, so that nearly every call only
  // reads.
  const auto rows = database_.query(R"(
      WITH renewed AS (
        UPDATE sign_ins SET expires_at = now() + make_interval(secs => $2)
        WHERE token_hash = $1 AND expires_at > now()
          AND expires_at NOT BETWEEN now() + make_interval(secs => 0.99 * $2) AND now() + make_interval(secs => $2))
      SELECT players.id, name, bot, sign_ins.id, password_hash IS NULL, role,
             address IS DISTINCT FROM nullif($3, '')::inet OR address_at < now() - interval '1 hour', ban.*
      FROM sign_ins JOIN players ON players.id = player_id LEFT JOIN ban_on(players, nullif($3, '')::inet) ban ON true
      WHERE token_hash = $1 AND expires_at > now())",
                                    Blob{digest(token)}, lifetime_.count(), address);
  if (rows.empty()) {
    throw Refusal(Reason::unauthenticated,
                  "The token is not valid, or has expired. Sign in again.");
  }
  const services::Row& row = rows.front();
  if (!even_if_banned) {
    check_ban(row, 7);
  }
  v1::AuthenticateResponse response;
  *response.mutable_player() = player_from(row);
  response.set_sign_in_id(row.text(3));
  response.set_guest(row.boolean(4));
  response.set_role(row.text(5));
  // A request from a banned address is not noted, since that would close the player's sockets
  // elsewhere.
  if (row.boolean(6) && row.text(7).empty()) {
    try {
      database_.transact([&](services::Transaction& transaction) {
        note_address(transaction, response.player().id(), address);
      });
    } catch (const Refusal&) {
      // A database that is full or busy must not shut a player out for this.
    }
  }
  return response;
}

void SignIns::sign_out(const v1::SignOutRequest& request) {
  if (database_
          .query("DELETE FROM sign_ins WHERE (id, player_id) = ($1, $2) RETURNING id",
                 request.sign_in_id(), request.player_id())
          .empty()) {
    throw Refusal(Reason::not_found, "You have no such sign-in.");
  }
}

void SignIns::check_password(const std::string& player_id, const std::string& password) {
  for (const services::Row& row : database_.query(
           "SELECT password_hash FROM players WHERE id = $1 AND password_hash IS NOT NULL",
           player_id)) {
    if (!is_password(password, row.text(0))) {
      throw Refusal(Reason::forbidden, "That is not the account's present password.");
    }
  }
}

v1::SetPasswordResponse SignIns::set_password(const v1::SetPasswordRequest& request) {
  const std::string& player_id = request.session().player().id();
  check_password(player_id, request.present());
  const std::string hash = hash_password(request.password());
  // Whoever knew the old password may have got a recovery code with it.
  const std::string code = new_recovery_code();
  v1::SetPasswordResponse response;
  database_.transact([&](services::Transaction& transaction) {
    const auto rows = transaction.query(R"(
        UPDATE players SET password_hash = $2, recovery_hash = $3, reset_hash = NULL, reset_expires_at = NULL
        WHERE id = $1 AND NOT deleted RETURNING id)",
                                        player_id, hash, Blob{hash_recovery_code(code)});
    response.set_recovery_code(rows.empty() ? "" : code);
    transaction.query("DELETE FROM sign_ins WHERE player_id = $1 AND id <> $2", player_id,
                      request.session().sign_in_id());
  });
  return response;
}

v1::IssueResetResponse SignIns::issue_reset(const v1::IssueResetRequest& request) {
  v1::IssueResetResponse reset;
  reset.set_code(new_recovery_code());
  const auto rows = database_.query(R"(
      UPDATE players SET reset_hash = $2, reset_expires_at = now() + interval '24 hours', reset_by = nullif($3, '')
      WHERE id = $1 AND NOT deleted RETURNING unix_ms(reset_expires_at))",
                                    request.player_id(), Blob{hash_recovery_code(reset.code())},
                                    request.issuer_id());
  if (rows.empty()) {
    throw Refusal(Reason::not_found, "The account has been deleted.");
  }
  reset.set_expires_at_ms(rows.front().big_integer(0));
  return reset;
}

v1::RenewRecoveryCodeResponse SignIns::renew_recovery_code(
    const v1::RenewRecoveryCodeRequest& request) {
  check_password(request.player_id(), request.password());
  v1::RenewRecoveryCodeResponse renewed;
  renewed.set_code(new_recovery_code());
  const auto rows = database_.query(
      "UPDATE players SET recovery_hash = $2 WHERE id = $1 AND password_hash IS NOT NULL RETURNING "
      "id",
      request.player_id(), Blob{hash_recovery_code(renewed.code())});
  if (rows.empty()) {
    throw Refusal(Reason::conflict, "A guest has no recovery code. Set a password to get one.");
  }
  return renewed;
}

v1::RecoverAccountResponse SignIns::recover(const v1::RecoverAccountRequest& request) {
  const v1::SignInRequest& asked = request.sign_in();
  const std::string password_hash = hash_password(asked.password());
  v1::RecoverAccountResponse response;
  response.set_recovery_code(new_recovery_code());
  database_.transact([&](services::Transaction& transaction) {
    const auto rows = transaction.query(R"(
        SELECT id, name, bot, ban.* FROM players LEFT JOIN ban_on(players, nullif($3, '')::inet) ban ON true
        WHERE name_key = $1 AND (recovery_hash = $2 OR (reset_hash = $2 AND reset_expires_at > now() AND (
          reset_by IS NULL OR EXISTS (SELECT FROM players AS issuer
                                      WHERE issuer.id = players.reset_by AND role = 'operator' AND ban_reason IS NULL))))
        FOR NO KEY UPDATE OF players)",
                                        name_key(asked.name()),
                                        Blob{hash_recovery_code(request.code())}, asked.address());
    if (rows.empty()) {
      throw Refusal(Reason::unauthenticated, "The code is wrong, has been used, or has expired.");
    }
    if (!asked.even_if_banned()) {
      check_ban(rows.front(), 3);
    }
    *response.mutable_player() = player_from(rows.front());
    const std::string& id = response.player().id();
    transaction.query(R"(
        WITH signed_out AS (DELETE FROM sign_ins WHERE player_id = $1)
        UPDATE players SET password_hash = $2, recovery_hash = $3, reset_hash = NULL, reset_expires_at = NULL
        WHERE id = $1)",
                      id, password_hash, Blob{hash_recovery_code(response.recovery_code())});
    response.set_token(issue_token(transaction, id));
  });
  return response;
}

void SignIns::forget_expired() {
  database_.query("DELETE FROM sign_ins WHERE expires_at <= now()");
}

}  // namespace hairpin::lobby
