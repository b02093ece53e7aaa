#pragma once

// Who is in a league, and what they may do there. Each call throws Refusal as leagues.proto says.

#include <hairpin/v1/leagues.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// True for the league's organiser too.
bool is_league_steward(services::Transaction& transaction, const std::string& league,
                       const std::string& player_id);

void require_steward(services::Transaction& transaction, const std::string& league,
                     const std::string& player_id);
void require_organiser(services::Transaction& transaction, const std::string& league,
                       const std::string& player_id);

/// Keeps the name of a player who may never have raced. Lock the player before the league, as the
/// storing of a race does.
void lock_league_player(services::Transaction& transaction, const v1::Player& player);

/// Throws Refusal if the player organises as many leagues as one may.
void check_may_organise(services::Transaction& transaction, const v1::Player& player);

/// It has no state if the league has no row for the player.
v1::LeagueMember membership_of(services::Transaction& transaction, const std::string& league,
                               const std::string& player_id);

void change_membership(services::Database& database, const v1::ChangeMembershipRequest& request);

v1::GetLeagueRightsResponse league_rights(services::Transaction& transaction,
                                          const std::string& league, const std::string& player_id);

/// Makes members of a stored race's players, as far as there is room, unless they were removed.
void enrol_racers(services::Transaction& transaction, const std::string& league,
                  const std::string& race_id);

/// Takes a deleted account out of its leagues. One that it organised passes to the steward, or else
/// the member, who has been there longest, and is deleted if there is none.
void leave_all_leagues(services::Transaction& transaction, const std::string& player_id);

}  // namespace hairpin::leaderboard
