#pragma once

// The ways into a race against the AI, or against a ghost.

#include "client/shell/context.hpp"
#include "client/shell/offline_series.hpp"

namespace hairpin::screens {

/// Starts the race that the player has chosen.
void race_offline(shell::Context& context);

/// Starts the weekend that the player has chosen.
void race_offline_weekend(shell::Context& context);

/// Starts a series' next round. `stage` is the track of the round before, and may be null.
void race_next_round(shell::Context& context, const shell::OfflineSeries& series,
                     const std::shared_ptr<const present::Stage>& stage);

/// Shows the round that has just ended, which is `series`' next, and offers the one after it.
void open_round_results(shell::Context& context, const shell::OfflineSeries& series);

/// Starts a time trial against the best lap of one racer in a replay, whose track `stage` has.
void race_replay_ghost(shell::Context& context,
                       const std::shared_ptr<netcode::ReplayPlayer>& replay, int racer,
                       const std::shared_ptr<const present::Stage>& stage);

}  // namespace hairpin::screens
