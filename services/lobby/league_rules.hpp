#pragma once

// What a league asks of its rooms. The checks throw Refusal, and do nothing in any other group.

#include "services/lobby/rpc_backend.hpp"

namespace hairpin::lobby {

/// Puts a room in the league that `change` names, or takes it out of one.
void set_league(v1::Group& group, const v1::RoomChange& change);

/// The host of a league's room must be one of its stewards. Anybody else who is left as host may
/// only pass the room on, or take it out of the league.
void check_league_host(const v1::Group& group, const v1::ActRequest& request, RpcBackend& backend);

/// Checks that a member may drive, and gives them a car of their class if the room allows one. If
/// they have just `chosen` another car, that is refused instead.
void seat_in_league(const v1::Group& group, v1::Member& member, bool chosen, RpcBackend& backend);

/// The same for those who were in a room before it became the league's. Any who may not drive
/// watch.
void seat_all_in_league(v1::Group& group, RpcBackend& backend);

}  // namespace hairpin::lobby
