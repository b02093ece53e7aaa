#include "services/lobby/friendships.hpp"

#include "services/common/refusal.hpp"
#include "services/lobby/players.hpp"

namespace hairpin::lobby {
namespace {

void require_room_for_friend(services::Transaction& transaction, const std::string& player_id,
                             bool is_request) {
  const services::Row counts = transaction
                                   .query(R"(
      SELECT count(*), count(*) FILTER (WHERE NOT agreed) FROM friendships
      WHERE asker_id = $1 OR (asked_id = $1 AND agreed))",
                                          player_id)
                                   .front();
  if (counts.integer(0) >= max_friends) {
    throw services::Refusal(services::Reason::conflict,
                            "You can have {} friends, with those whom you have asked. Remove one "
                            "first.",
                            max_friends);
  }
  if (is_request && counts.integer(1) >= max_friend_requests) {
    throw services::Refusal(services::Reason::conflict,
                            "{} of your requests are still unanswered. Withdraw one first.",
                            max_friend_requests);
  }
}

bool ask_or_agree(services::Transaction& transaction, const std::string& player_id,
                  const std::string& other_id) {
  // With both players locked, two who ask each other at once become friends, and no limit is
  // passed.
  if (transaction
          .query("SELECT FROM players WHERE id IN ($1, $2) ORDER BY id FOR NO KEY UPDATE",
                 player_id, other_id)
          .size() < 2) {
    throw services::Refusal(services::Reason::not_found, "The account has been deleted.");
  }
  const auto rows = transaction.query(
      "SELECT agreed, asker_id = $1 FROM friendships WHERE (asker_id, asked_id) IN (($1, $2), ($2, "
      "$1))",
      player_id, other_id);
  if (!rows.empty() && (rows.front().boolean(0) || rows.front().boolean(1))) {
    return rows.front().boolean(0);
  }
  require_room_for_friend(transaction, player_id, rows.empty());
  transaction.query(
      rows.empty() ? "INSERT INTO friendships (asker_id, asked_id) VALUES ($1, $2)"
                   : "UPDATE friendships SET agreed = true WHERE (asker_id, asked_id) = ($2, $1)",
      player_id, other_id);
  constexpr int most_requests_kept = 100;
  transaction.query(R"(
      DELETE FROM friendships WHERE asked_id = $1 AND asker_id IN (
        SELECT asker_id FROM friendships WHERE asked_id = $1 AND NOT agreed ORDER BY asked_at DESC OFFSET $2))",
                    other_id, most_requests_kept);
  return !rows.empty();
}

}  // namespace

std::vector<Contact> contacts_of(services::Database& database, const std::string& player_id) {
  std::vector<Contact> contacts;
  for (const services::Row& row : database.query(R"(
      SELECT other.id, other.name, agreed, asker_id = $1,
             ban_reason IS NOT NULL OR EXISTS (SELECT FROM mutes WHERE (player_id, muted_id) = ($1, other.id))
      FROM friendships JOIN players other ON other.id = CASE WHEN asker_id = $1 THEN asked_id ELSE asker_id END
      WHERE (asker_id = $1 OR asked_id = $1) AND NOT deleted ORDER BY asked_at DESC)",
                                                 player_id)) {
    using Kind = Contact::Kind;
    const Kind asking = row.boolean(3) ? Kind::asked_by_self : Kind::asked_by_them;
    contacts.push_back(
        {row.text(0), row.text(1), row.boolean(2) ? Kind::agreed : asking, row.boolean(4)});
  }
  return contacts;
}

bool set_friend(services::Database& database, const v1::SetFriendRequest& request) {
  const std::string other_id = find_player(database, request.name()).player().id();
  if (other_id == request.player_id()) {
    throw services::Refusal(services::Reason::invalid, "That is your own name.");
  }
  bool agreed = false;
  database.transact([&](services::Transaction& transaction) {
    if (request.wanted()) {
      agreed = ask_or_agree(transaction, request.player_id(), other_id);
    } else {
      transaction.query(
          "DELETE FROM friendships WHERE (asker_id, asked_id) IN (($1, $2), ($2, $1))",
          request.player_id(), other_id);
    }
  });
  return agreed;
}

}  // namespace hairpin::lobby
