#pragma once

// The ways into and out of the server's quick races. Once the player is in their group, the root
// screen takes them from each session to the next.

#include "client/shell/context.hpp"

namespace hairpin::screens {

/// Signs in and joins the group. A player who is in it already goes back to its session.
void join_quick_race(shell::Context& context);
/// Ends any race, and leads to the main menu, or to the party that the player came with.
void leave_quick_race(shell::Context& context);

/// Whether the track of the player's room is loaded, as it is once they have watched its race.
bool can_practise_while_waiting(const shell::Context& context);
/// Starts an offline practice on that track, which the group's next session replaces.
void practise_while_waiting(shell::Context& context);

}  // namespace hairpin::screens
