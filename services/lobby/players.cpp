#include "services/lobby/players.hpp"

#include "core/base/digest.hpp"
#include "core/rules/player_name.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::lobby {

using services::Blob;

v1::SignInGuestResponse sign_in_guest(services::Database& database, std::string_view name,
                                      bool bot) {
  v1::SignInGuestResponse guest;
  v1::Player& player = *guest.mutable_player();
  player.set_id(to_hex(secure_random(12)));
  player.set_name(services::from_caller([&] { return rules::checked_name(name); }));
  player.set_bot(bot);
  guest.set_token(to_hex(secure_random(32)));
  database.query(R"(
      WITH player AS (INSERT INTO players (id, name, bot) VALUES ($1, $2, $3) RETURNING id)
      INSERT INTO sign_ins (token_hash, player_id) SELECT $4, id FROM player)",
                 player.id(), player.name(), bot, Blob{digest(guest.token())});
  return guest;
}

v1::Player player_with_token(services::Database& database, std::string_view token) {
  const auto rows = database.query(
      "SELECT id, name, bot FROM sign_ins JOIN players ON id = player_id WHERE token_hash = $1",
      Blob{digest(token)});
  if (rows.empty()) {
    throw services::Refusal(services::Reason::unauthenticated,
                            "The token is not valid. Sign in again.");
  }
  v1::Player player;
  player.set_id(rows[0].text(0));
  player.set_name(rows[0].text(1));
  player.set_bot(rows[0].boolean(2));
  return player;
}

}  // namespace hairpin::lobby
