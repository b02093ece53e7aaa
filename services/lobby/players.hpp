#pragma once

// Players and their tokens, in PostgreSQL.

#include <hairpin/v1/lobby.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::lobby {

/// Makes a new player. Throws Refusal for a name that is not allowed.
v1::SignInGuestResponse sign_in_guest(services::Database& database, std::string_view name,
                                      bool bot);

/// Throws Refusal if nobody has the token.
v1::Player player_with_token(services::Database& database, std::string_view token);

}  // namespace hairpin::lobby
