#pragma once

// Leagues as the public API shows them.

#include <hairpin/v1/leagues.pb.h>

#include "services/gateway/api_json.hpp"

namespace hairpin::gateway {

/// Whether the round's room can be joined now.
bool is_open(const v1::LeagueRound& round);

/// A round in the form of a scheduled race, whose id `POST /schedule/{id}/join` takes.
Json reminder_json(const v1::League& league, const v1::LeagueRound& round);

/// Starts the id of such a reminder. The round's own id follows it.
inline constexpr std::string_view round_reminder_prefix = "league-";

}  // namespace hairpin::gateway

namespace hairpin::v1 {

/// Leaves out the league's members and its calendar.
Json api_json(const League& league);
Json api_json(const LeagueMember& member);
Json api_json(const LeagueRound& round);
Json api_json(const GetStandingsResponse& tables);

}  // namespace hairpin::v1
