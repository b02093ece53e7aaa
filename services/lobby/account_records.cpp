#include "services/lobby/account_records.hpp"

#include "core/base/text.hpp"
#include "services/common/addresses.hpp"
#include "services/common/refusal.hpp"
#include "services/lobby/names.hpp"
#include "services/lobby/players.hpp"

namespace hairpin::lobby {
namespace {

std::string account_query(std::string_view rest) {
  return fmt::format(R"(
      SELECT id, name, bot, role, password_hash IS NULL, unix_ms(created_at), address, unix_ms(address_at),
             recovery_hash IS NOT NULL, ban_reason IS NOT NULL, ban_reason, unix_ms(banned_until)
      FROM players WHERE NOT deleted AND {})",
                     rest);
}

v1::AccountRecord account_from(const services::Row& row) {
  v1::AccountRecord account;
  *account.mutable_player() = player_from(row);
  account.set_role(row.text(3));
  account.set_guest(row.boolean(4));
  account.set_created_at_ms(row.big_integer(5));
  account.set_address(row.text(6));
  account.set_address_at_ms(row.big_integer(7));
  account.set_has_recovery_code(row.boolean(8));
  if (row.boolean(9)) {
    account.mutable_ban()->set_subject(row.text(1));
    account.mutable_ban()->set_reason(row.text(10));
    account.mutable_ban()->set_until_ms(row.big_integer(11));
  }
  return account;
}

}  // namespace

v1::SearchAccountsResponse search_accounts(services::Database& database,
                                           const v1::SearchAccountsRequest& request) {
  const std::string_view text = trimmed(request.text());
  const auto address = services::parse_ip(text.substr(0, text.find('/')));
  v1::SearchAccountsResponse found;
  // Staff are not found by address, since a moderator may not learn an operator's.
  for (const services::Row& row :
       database.query(account_query(R"(
      (strpos(name_key, $1) > 0 OR (address = nullif($2, '')::inet AND role IS NULL)) AND (role IS NOT NULL OR NOT $3)
      ORDER BY name_key = $1 DESC, created_at DESC LIMIT $4)"),
                      name_key(text), address ? services::subscriber_of(*address) : std::string(),
                      request.only_staff(), request.limit())) {
    *found.add_accounts() = account_from(row);
  }
  return found;
}

v1::AccountRecord inspect_account(services::Database& database, const std::string& name) {
  const auto rows = database.query(account_query("name_key = $1"), name_key(name));
  if (rows.empty()) {
    throw services::Refusal(services::Reason::not_found, "Nobody here is called \"{}\".",
                            excerpt(name));
  }
  return account_from(rows.front());
}

void set_role(services::Database& database, const v1::SetRoleRequest& request) {
  // A reset that is left over would let whoever issued it take the new role.
  const auto changed = database.query(R"(
      UPDATE players SET role = nullif($2, ''), reset_hash = NULL, reset_expires_at = NULL
      WHERE id = $1 AND (password_hash IS NOT NULL OR $2 = '') RETURNING id)",
                                      request.player_id(), request.role());
  if (changed.empty()) {
    throw services::Refusal(
        services::Reason::conflict,
        "A guest cannot have a role. They must first set a password, under Account in the game.");
  }
}

}  // namespace hairpin::lobby
