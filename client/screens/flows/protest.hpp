#pragma once

// Protesting from a replay.

#include "client/shell/context.hpp"
#include "core/race/incident.hpp"

namespace hairpin::screens {

/// What a player who may protest is looking at. Racers are indices into the race's entrants.
struct ProtestMoment {
  std::string race_id;
  double seconds = 0;  ///< Since the green light.
  int own = 0;
  int followed = 0;
  std::optional<race::Incident> incident = {};  ///< The followed racer's, if one is on show.
};

/// Whom the player most likely means: the followed racer or, if that is the player, the other one
/// in the incident.
std::optional<int> likely_accused(const ProtestMoment& moment);

/// Asks whom the protest is against and why, and sends it. `social.changes()` then has the notice.
void offer_protest(shell::Context& context, const race::Settings& settings,
                   const ProtestMoment& moment);

}  // namespace hairpin::screens
