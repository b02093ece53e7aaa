#pragma once

// The ways into a race against the AI, or against a ghost.

#include "client/shell/context.hpp"

namespace hairpin::screens {

/// Starts the race that the player has chosen.
void race_offline(shell::Context& context);

/// Starts a time trial against the best lap of one racer in a replay, whose track `stage` has.
void race_replay_ghost(shell::Context& context,
                       const std::shared_ptr<netcode::ReplayPlayer>& replay, int racer,
                       const std::shared_ptr<const present::Stage>& stage);

}  // namespace hairpin::screens
