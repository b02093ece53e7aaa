#pragma once

// A league's own row: its limits, its settings, and who may change them. Each call throws Refusal
// as leagues.proto says.

#include <hairpin/v1/leagues.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

inline constexpr int max_league_members = 500;  ///< With those who are invited.
inline constexpr int max_league_rounds = 100;
inline constexpr int max_leagues = 10'000;
inline constexpr int max_leagues_organised = 10;
inline constexpr int max_leagues_joined = 50;  ///< A player may have as many invitations again.

[[noreturn]] void refuse_unknown_league(const std::string& league);

v1::LeagueSettings read_league_settings(services::Transaction& transaction,
                                        const std::string& league);

/// Also locks the league. Every change to it, its members or its rounds does this first.
v1::LeagueSettings lock_league(services::Transaction& transaction, const std::string& league);

/// The ids of the cars that a class is tied to. Empty if it is tied to none.
std::vector<std::string> cars_of_class(const v1::LeagueClass& league_class);

/// Returns the new league's id.
std::string create_league(services::Database& database, const v1::CreateLeagueRequest& request);
void change_league(services::Database& database, const v1::ChangeLeagueRequest& request);
void delete_league(services::Database& database, const v1::DeleteLeagueRequest& request);

}  // namespace hairpin::leaderboard
