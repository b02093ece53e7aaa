#pragma once

// Players' protests, and the rulings on them. Each call throws Refusal as stewarding.proto
// describes.

#include <hairpin/v1/stewarding.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

v1::Protest make_protest(services::Database& database, const v1::MakeProtestRequest& request);
v1::Protest rule_on_protest(services::Database& database, const v1::RuleOnProtestRequest& request);
v1::Protest undo_ruling(services::Database& database, const v1::UndoRulingRequest& request);

v1::ListRaceProtestsResponse race_protests(services::Database& database,
                                           const v1::ListRaceProtestsRequest& request);

/// The staff are not shown a private race's protests if it has a host or a league to hear them.
v1::ListWaitingProtestsResponse waiting_protests(services::Database& database,
                                                 const v1::StewardingCaller& caller);

v1::ListOwnProtestsResponse own_protests(services::Database& database,
                                         const std::string& player_id);

v1::ExportStewardingResponse export_stewarding(services::Database& database,
                                               const std::string& player_id);

/// Deletes the protests by and against a deleted player. The decisions against them stand, since
/// others' places rest on those, but lose their reasons, which may name the player.
void forget_stewarding_of(services::Transaction& transaction, const std::string& player_id);

}  // namespace hairpin::leaderboard
