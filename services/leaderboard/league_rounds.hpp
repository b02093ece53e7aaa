#pragma once

// A league's calendar. It needs no timer: a round's state is worked out from the time at each read,
// and the lobby opens its room for the first member who joins. Each call throws Refusal as
// leagues.proto says.

#include <hairpin/v1/leaderboard.pb.h>
#include <hairpin/v1/leagues.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Fills in all of a league's rounds, with their races as `viewer_id` may see them.
void add_calendar(services::Transaction& transaction, v1::League& league,
                  const std::string& viewer_id, std::int64_t now_ms);

/// Fills in, for each league, the rounds that may be running and the next one.
void add_next_rounds(services::Transaction& transaction,
                     google::protobuf::RepeatedPtrField<v1::League>& leagues, std::int64_t now_ms);

/// Returns the round's id.
std::string change_round(services::Database& database, const v1::ChangeRoundRequest& request,
                         std::int64_t now_ms);

v1::ScheduledRoom admit_to_round(services::Database& database,
                                 const v1::AdmitToRoundRequest& request, std::int64_t now_ms);

/// Takes account of a session that has just been stored. The first race of a weekend makes that
/// weekend its round's, or a new round if a steward hosted it.
void enter_in_league(services::Transaction& transaction, const v1::RaceRecord& race);

}  // namespace hairpin::leaderboard
