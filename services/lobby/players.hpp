#pragma once

// Players, in PostgreSQL. Each call that takes a name throws Refusal if nobody has it.

#include <functional>

#include <hairpin/v1/leaderboard.pb.h>
#include <hairpin/v1/lobby.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::lobby {

/// Reads a player from a row whose first columns are id, name and bot.
v1::Player player_from(const services::Row& row);

/// Throws Refusal for a name that is not allowed, or is taken. An expired guest gives theirs up.
v1::Player add_guest(services::Transaction& transaction, const v1::SignInGuestRequest& request);
v1::Player rename_player(services::Database& database, const v1::RenameRequest& request);

v1::FindPlayerResponse find_player(services::Database& database, const std::string& name);
v1::GetAccountResponse read_account(services::Database& database, const std::string& player_id);
void set_mute(services::Database& database, const v1::SetMuteRequest& request);

/// Frees the name and ends every sign-in at once. The row goes when the change has been announced.
void delete_player(services::Database& database, const std::string& player_id);

/// Calls `announce` for each renamed or deleted player. A change stays pending until a call for it
/// returns without throwing.
void announce_changes(services::Database& database,
                      const std::function<void(const v1::UpdatePlayerRequest&)>& announce);

}  // namespace hairpin::lobby
