#pragma once

// The ways from a medal or a leaderboard's row into a time trial or the theatre.

#include "client/api/medals.hpp"
#include "client/shell/context.hpp"

namespace hairpin::screens {

/// Makes the event the player's choice, and joins a time trial on it that has no limit.
void drive_timed_event(shell::Context& context, const api::TimedEvent& event);

/// Asks whether to race or to watch the ghost of a medal. `medals` must have its times.
void offer_medal(shell::Context& context, shell::RequestQueue& requests, const api::Medals& medals,
                 competition::Medal medal);

/// The same for a player's lap of an event. Only a lap that `can_be_raced` is offered as a rival.
void offer_lap(shell::Context& context, shell::RequestQueue& requests, const api::TimedEvent& event,
               const api::LeaderboardRow& row, bool can_be_raced);

}  // namespace hairpin::screens
