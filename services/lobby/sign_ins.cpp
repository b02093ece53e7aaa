#include "services/lobby/sign_ins.hpp"

#include "core/base/digest.hpp"
#include "services/common/refusal.hpp"
#include "services/lobby/names.hpp"
#include "services/lobby/passwords.hpp"
#include "services/lobby/players.hpp"

namespace hairpin::lobby {
namespace {

using services::Blob;
using services::Reason;
using services::Refusal;

/// Throws Refusal if the player is banned. The row's fourth and fifth columns say whether they are,
/// and why.
void check_ban(const services::Row& row, bool even_if_banned) {
  if (row.boolean(3) && !even_if_banned) {
    throw Refusal(Reason::forbidden, "{}", ban_message(row.text(4)));
  }
}

}  // namespace

std::string ban_message(const std::string& reason) {
  return "This account is banned from this server" + (reason.empty() ? "." : ": " + reason);
}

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
    *guest.mutable_player() = add_guest(transaction, request);
    guest.set_token(issue_token(transaction, guest.player().id()));
  });
  return guest;
}

v1::SignInResponse SignIns::sign_in(const v1::SignInRequest& request) {
  const auto rows = database_.query(R"(
      SELECT id, name, bot, ban_reason IS NOT NULL, ban_reason, password_hash FROM players
      WHERE name_key = $1 AND password_hash IS NOT NULL)",
                                    name_key(request.name()));
  v1::SignInResponse response;
  if (!rows.empty() && is_password(request.password(), rows.front().text(5))) {
    check_ban(rows.front(), request.even_if_banned());
    *response.mutable_player() = player_from(rows.front());
    database_.transact([&](services::Transaction& transaction) {
      // The password may have been changed while this one was being checked.
      const bool stands =
          !transaction
               .query("SELECT FROM players WHERE (id, password_hash) = ($1, $2) FOR SHARE",
                      response.player().id(), rows.front().text(5))
               .empty();
      response.set_token(stands ? issue_token(transaction, response.player().id()) : "");
    });
  }
  if (response.token().empty()) {
    throw Refusal(Reason::unauthenticated, "The name or the password is wrong.");
  }
  return response;
}

v1::AuthenticateResponse SignIns::authenticate(std::string_view token, bool even_if_banned) {
  // The token is renewed only once a hundredth of its life has gone, so that nearly every call only
  // reads.
  const auto rows = database_.query(R"(
      WITH renewed AS (
        UPDATE sign_ins SET expires_at = now() + make_interval(secs => $2)
        WHERE token_hash = $1 AND expires_at > now()
          AND expires_at NOT BETWEEN now() + make_interval(secs => 0.99 * $2) AND now() + make_interval(secs => $2))
      SELECT players.id, name, bot, ban_reason IS NOT NULL, ban_reason, sign_ins.id, password_hash IS NULL
      FROM sign_ins JOIN players ON players.id = player_id WHERE token_hash = $1 AND expires_at > now())",
                                    Blob{digest(token)}, lifetime_.count());
  if (rows.empty()) {
    throw Refusal(Reason::unauthenticated,
                  "The token is not valid, or has expired. Sign in again.");
  }
  check_ban(rows.front(), even_if_banned);
  v1::AuthenticateResponse response;
  *response.mutable_player() = player_from(rows.front());
  response.set_sign_in_id(rows.front().text(5));
  response.set_guest(rows.front().boolean(6));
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

void SignIns::set_password(const v1::SetPasswordRequest& request) {
  const std::string& player_id = request.session().player().id();
  check_password(player_id, request.present());
  const std::string hash = hash_password(request.password());
  database_.transact([&](services::Transaction& transaction) {
    transaction.query("UPDATE players SET password_hash = $2 WHERE id = $1 AND NOT deleted",
                      player_id, hash);
    transaction.query("DELETE FROM sign_ins WHERE player_id = $1 AND id <> $2", player_id,
                      request.session().sign_in_id());
  });
}

void SignIns::forget_expired() {
  database_.query("DELETE FROM sign_ins WHERE expires_at <= now()");
}

}  // namespace hairpin::lobby
