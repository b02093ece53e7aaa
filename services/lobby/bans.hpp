#pragma once

// Bans of accounts and of addresses, and the players' latest addresses. An address is as the
// gateway gives it: empty if it is exempt, and a /64 network if it is IPv6.

#include <hairpin/v1/staff.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::lobby {

/// What a banned player is told, from the three columns of the SQL function `ban_on`, which begin
/// at `column`. Empty if they are not banned.
std::string ban_message(const services::Row& row, int column);

/// Throws Refusal with that message, unless it is empty.
void check_ban(const services::Row& row, int column);

v1::Player set_ban(services::Database& database, const v1::SetBanRequest& request);

/// Returns the ban as it is stored. Throws Refusal as staff.proto says.
v1::Ban set_address_ban(services::Database& database, const v1::SetAddressBanRequest& request);

v1::ListBansResponse list_bans(services::Database& database);

/// The players, other than staff, who have lately been seen in a range.
std::vector<std::string> players_lately_in(services::Database& database, const std::string& range);

/// Does nothing while another transaction holds the player's row, so that no request waits for it.
void note_address(services::Transaction& transaction, const std::string& player_id,
                  const std::string& address);

void lift_lapsed_bans(services::Database& database);

/// Forgets each address that has not been seen for a week.
void forget_old_addresses(services::Database& database);

}  // namespace hairpin::lobby
