#pragma once

// A private race's id is all that it takes to see it. So a leaderboard gives strangers an alias,
// which reads like an id, but shows the race with the name of only the one player whose lap it is.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Gives an alias to each player who has a ranked lap in this race, if it is private.
void give_aliases(services::Transaction& transaction, const v1::RaceRecord& race);

/// The race's own id, which a caller who gave an alias must never be told. Anything that is not an
/// alias is returned as it is.
std::string race_id_behind(services::Database& database, const std::string& id_or_alias);

/// The race as it is shown to whoever has this id or alias. Throws Refusal if there is none.
v1::RaceRecord show_race(services::Database& database, const std::string& id_or_alias);

}  // namespace hairpin::leaderboard
