#pragma once

// What a room's host chooses, and what the track makes of it.

#include <functional>

#include <hairpin/v1/groups.pb.h>

#include "core/competition/weekend.hpp"

namespace hairpin::lobby {

/// Checks a format and fills in its defaults, or throws Refusal.
using CompleteFormat = std::function<v1::RaceFormat(const v1::RaceFormat&)>;

/// Applies a change, and makes `group` a room if it is not one. If the race changes, every member
/// must ready up again. A choice of laps, seats, mode, event, car, sessions or direction that the
/// new track cannot offer is remembered, and applies again on a track that can. Throws Refusal for
/// a change that cannot be made.
void change_room(v1::Group& group, const v1::RoomChange& change, const CompleteFormat& complete);

/// At least one.
std::vector<competition::SessionPlan> sessions_of(const v1::Room& room);

/// The complete format of the session with this index.
const v1::RaceFormat& session_format(const v1::Room& room, int index);

}  // namespace hairpin::lobby
