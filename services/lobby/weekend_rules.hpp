#pragma once

// What members can do to their group's weekend. Each function throws Refusal if the action is not
// allowed. None starts or ends a race: it notes what is wanted, and the conductor carries that out.

#include "services/lobby/lineups.hpp"

namespace hairpin::lobby {

/// Replaces any weekend that is under way. The first session is ordered at `at_ms`.
void begin_weekend(v1::Group& group, const std::string& address, std::int64_t at_ms);

/// Begins a room's weekend, and orders its first session. Every driver but the host must be ready,
/// or else is left out if `without_unready`. All must ready up again for the next weekend. Returns
/// the drivers and their format, for `Matchmaking.PrepareWeekend`.
v1::EnqueueRequest start_room(v1::Group& group, const v1::ActRequest& request, Backend& backend,
                              std::int64_t now_ms);

/// True while a room that its host has started is still waiting for its first race.
bool awaits_first_race(const v1::Group& group);

/// Asks for a seat in the practice or qualifying that is running, or else to watch.
void enter_session(v1::Group& group, v1::Member& member);

/// Takes account of a member who has just joined, changed seats, or become ready after being
/// left out.
void welcome_member(v1::Group& group, v1::Member& member);

/// Orders the present session afresh if none of it has been placed, so that it waits for nobody who
/// has left.
void reorder_unplaced(v1::Group& group);

/// Ends the present practice, qualifying or pause.
void skip_session(v1::Group& group);
void restart_session(v1::Group& group);

/// Ends the weekend at once, and returns the races that were running.
std::vector<std::string> stop_weekend(v1::Group& group, const std::string& reason);

}  // namespace hairpin::lobby
