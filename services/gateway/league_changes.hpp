#pragma once

// Reads the bodies of requests to a league. Each throws Error for a bad key or value.

#include <hairpin/v1/leagues.pb.h>

#include "core/base/json.hpp"

namespace hairpin::gateway {

v1::LeagueSettings read_league_change(const JsonView& body);

v1::ChangeMembershipRequest::Details read_member_details(const JsonView& body);

/// If the body has a room, the answer's plan has its settings, which the lobby has yet to check.
v1::ChangeRoundRequest read_round_change(const JsonView& body);

}  // namespace hairpin::gateway
