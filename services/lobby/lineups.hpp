#pragma once

// Decides who is in a weekend's present session, in which of its heats, and where on the grid.

#include "core/competition/weekend.hpp"
#include "services/lobby/backend.hpp"
#include "services/lobby/room_settings.hpp"

namespace hairpin::lobby {

/// The player's id as an entrant of the weekend, or 0 if they have none yet.
race::EntrantId entrant_of(const v1::Weekend& weekend, const std::string& player_id);

/// Gives the player an entrant id, unless they have one. Returns it.
race::EntrantId enrol(v1::Weekend& weekend, const std::string& player_id);

/// The plan of the session that is running, or is next. It is parsed at each call, so pass it on.
competition::SessionPlan present_plan(const v1::Group& group);

/// The results of the sessions that are over, each with all its heats together.
std::vector<competition::SessionResult> results_so_far(const v1::Weekend& weekend);

/// Adds the present session's heats, for all who take part. It adds several only if one grid is too
/// small, and then splits the players by class of safety and within that by skill, keeping parties
/// together.
void order_heats(v1::Group& group, const competition::SessionPlan& plan, Backend& backend,
                 std::int64_t now_ms);

/// Adds a heat of this length to a practice or qualifying whose seats are all taken. If a quick
/// race's players would fit in one heat but for the AI, they all move to the new one, and the old
/// one ends with its times kept.
void order_late_heat(v1::Group& group, const competition::SessionPlan& plan,
                     const v1::Member& member, int seconds, std::int64_t now_ms);

}  // namespace hairpin::lobby
