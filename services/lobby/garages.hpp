#pragma once

// What players have bought with the arena's coins, in PostgreSQL.

#include "hairpin/v1/lobby.pb.h"
#include "services/common/postgres.hpp"

namespace hairpin::lobby {

// In these functions, `earned` is all the coins that the player has ever won. It only rises, so a
// stale figure cannot let them overspend.

v1::Garage read_garage(services::Database& database, const std::string& player_id,
                       std::int64_t earned);

/// Throws Refusal as lobby.proto says.
void change_garage(services::Database& database, const v1::ChangeGarageRequest& request,
                   std::int64_t earned);

/// Gives each player the loadout that they own.
void add_loadouts(services::Database& database, const std::vector<v1::Player*>& racers);

}  // namespace hairpin::lobby
