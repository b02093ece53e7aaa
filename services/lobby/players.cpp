#include "services/lobby/players.hpp"

#include "core/base/bytes.hpp"
#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "core/competition/player_name.hpp"
#include "services/common/refusal.hpp"
#include "services/lobby/names.hpp"

namespace hairpin::lobby {
namespace {

std::string allowed_name(const std::string& asked) {
  std::string name = services::from_caller([&] { return competition::checked_name(asked); });
  // A name is also a part of a URL, where dots alone mean a folder.
  if (name_key(name).find_first_not_of('.') == std::string::npos) {
    throw services::Refusal(services::Reason::invalid,
                            "A name needs a character that shows, and is not a dot.");
  }
  return name;
}

void lock_name(services::Transaction& transaction, const std::string& name) {
  transaction.query("SELECT pg_advisory_xact_lock(hashtext($1))", name_key(name));
}

/// Returns `wanted`, with a number added if it is taken and that is allowed. Nobody else can take
/// the name before the transaction ends.
std::string reserve_name(services::Transaction& transaction, const std::string& player_id,
                         const std::string& wanted, bool number_if_taken) {
  std::string name = wanted;
  for (unsigned numbers = 1000;; numbers += numbers / 2) {
    lock_name(transaction, name);
    if (transaction
            .query("SELECT FROM players WHERE name_key = $1 AND id <> $2", name_key(name),
                   player_id)
            .empty()) {
      return name;
    }
    if (!number_if_taken) {
      throw services::Refusal(services::Reason::conflict, "The name {} is taken on this server.",
                              wanted);
    }
    name = numbered_name(wanted, 2 + from_bytes<unsigned>(secure_random(sizeof numbers)) % numbers);
  }
}

v1::Player set_name(services::Transaction& transaction, const std::string& player_id,
                    const std::string& name) {
  const auto rows = transaction.query(R"(
      UPDATE players SET name = $2, name_key = $3, unannounced = unannounced OR name <> $2
      WHERE id = $1 AND NOT deleted RETURNING id, name, bot)",
                                      player_id, name, name_key(name));
  if (rows.empty()) {
    throw services::Refusal(services::Reason::not_found, "The account has been deleted.");
  }
  return player_from(rows.front());
}

/// Nobody can sign in again as a guest who has no live token. Such a guest keeps the name until
/// somebody wants it, and then gets a number, so that their results are not taken for the
/// newcomer's.
void free_expired_name(services::Transaction& transaction, const std::string& wanted) {
  lock_name(transaction, wanted);
  for (const services::Row& row : transaction.query(R"(
      SELECT id, name FROM players WHERE name_key = $1 AND password_hash IS NULL
        AND NOT EXISTS (SELECT FROM sign_ins WHERE player_id = players.id AND expires_at > now())
      FOR NO KEY UPDATE)",
                                                    name_key(wanted))) {
    // Pass no player id, so that the guest's present name counts as taken.
    set_name(transaction, row.text(0), reserve_name(transaction, "", row.text(1), true));
  }
}

/// As `reserve_name`, for a name that a player has asked for.
std::string claim_name(services::Transaction& transaction, const std::string& player_id,
                       const std::string& asked, bool number_if_taken) {
  const std::string wanted = allowed_name(asked);
  free_expired_name(transaction, wanted);
  return reserve_name(transaction, player_id, wanted, number_if_taken);
}

}  // namespace

v1::Player player_from(const services::Row& row) {
  v1::Player player;
  player.set_id(row.text(0));
  player.set_name(row.text(1));
  player.set_bot(row.boolean(2));
  return player;
}

v1::Player add_guest(services::Transaction& transaction, const v1::SignInGuestRequest& request) {
  const std::string id = to_hex(secure_random(12));
  const std::string name = claim_name(transaction, id, request.name(), request.number_if_taken());
  return player_from(transaction
                         .query("INSERT INTO players (id, name, bot, name_key) VALUES ($1, $2, $3, "
                                "$4) RETURNING id, name, bot",
                                id, name, request.bot(), name_key(name))
                         .front());
}

v1::Player rename_player(services::Database& database, const v1::RenameRequest& request) {
  v1::Player player;
  database.transact([&](services::Transaction& transaction) {
    player = set_name(transaction, request.player_id(),
                      claim_name(transaction, request.player_id(), request.name(), false));
  });
  return player;
}

v1::FindPlayerResponse find_player(services::Database& database, const std::string& name) {
  const auto rows = database.query(
      "SELECT id, name, bot, (extract(epoch FROM created_at) * 1000)::bigint FROM players WHERE "
      "name_key = $1",
      name_key(name));
  if (rows.empty()) {
    throw services::Refusal(services::Reason::not_found, "Nobody here is called \"{}\".",
                            excerpt(name));
  }
  v1::FindPlayerResponse found;
  *found.mutable_player() = player_from(rows.front());
  found.set_created_at_ms(rows.front().big_integer(3));
  return found;
}

v1::GetAccountResponse read_account(services::Database& database, const std::string& player_id) {
  v1::GetAccountResponse account;
  for (const services::Row& row : database.query(R"(
      SELECT sign_ins.id, (extract(epoch FROM sign_ins.created_at) * 1000)::bigint,
             (extract(epoch FROM expires_at) * 1000)::bigint, (extract(epoch FROM players.created_at) * 1000)::bigint
      FROM sign_ins JOIN players ON players.id = player_id
      WHERE player_id = $1 AND expires_at > now() ORDER BY sign_ins.created_at)",
                                                 player_id)) {
    v1::SignInSummary& sign_in = *account.add_sign_ins();
    sign_in.set_id(row.text(0));
    sign_in.set_created_at_ms(row.big_integer(1));
    sign_in.set_expires_at_ms(row.big_integer(2));
    account.set_created_at_ms(row.big_integer(3));
  }
  for (const services::Row& row :
       database.query("SELECT name FROM mutes JOIN players ON id = muted_id WHERE player_id = $1 "
                      "AND NOT deleted ORDER BY name",
                      player_id)) {
    account.add_muted(row.text(0));
  }
  return account;
}

void set_mute(services::Database& database, const v1::SetMuteRequest& request) {
  const std::string other = find_player(database, request.name()).player().id();
  if (other == request.player_id()) {
    throw services::Refusal(services::Reason::invalid, "You cannot mute yourself.");
  }
  database.query(request.muted() ? "INSERT INTO mutes VALUES ($1, $2) ON CONFLICT DO NOTHING"
                                 : "DELETE FROM mutes WHERE (player_id, muted_id) = ($1, $2)",
                 request.player_id(), other);
}

void delete_player(services::Database& database, const std::string& player_id) {
  database.query(R"(
      WITH signed_out AS (DELETE FROM sign_ins WHERE player_id = $1),
           failures AS (DELETE FROM audit_log WHERE subject_id = $1 AND kind = 'failed_sign_in'),
           acts AS (UPDATE audit_log SET details = CASE WHEN subject_id = $1 THEN '{}' ELSE details END,
                                         address = CASE WHEN actor_id = $1 THEN '' ELSE address END
                    WHERE kind = 'act' AND (actor_id = $1 OR subject_id = $1))
      UPDATE players SET name = '', name_key = NULL, password_hash = NULL, recovery_hash = NULL, reset_hash = NULL,
                         role = NULL, address = NULL, address_at = NULL, deleted = true, unannounced = true
      WHERE id = $1)",
                 player_id);
}

void announce_changes(services::Database& database,
                      const std::function<void(const v1::UpdatePlayerRequest&)>& announce) {
  for (bool more = true; more;) {
    database.transact([&](services::Transaction& transaction) {
      // The row stays locked during the call, so that two replicas cannot announce one player's
      // changes out of order.
      const auto rows = transaction.query(
          "SELECT id, name, deleted FROM players WHERE unannounced LIMIT 1 FOR NO KEY UPDATE");
      more = !rows.empty();
      for (const services::Row& row : rows) {
        v1::UpdatePlayerRequest news;
        news.set_player_id(row.text(0));
        news.set_name(row.text(1));
        news.set_deleted(row.boolean(2));
        announce(news);
        transaction.query(news.deleted() ? "DELETE FROM players WHERE id = $1"
                                         : "UPDATE players SET unannounced = false WHERE id = $1",
                          news.player_id());
      }
    });
  }
}

}  // namespace hairpin::lobby
