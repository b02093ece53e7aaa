#pragma once

// Medals, in PostgreSQL. They are kept for each version of a track, event, car and physics, and are
// queued for `MedalMaker` the first time that they are asked for.

#include <optional>

#include <hairpin/v1/medals.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

struct MedalSet {
  int id = 0;
  std::string state;          ///< "pending", "ready" or "none"
  std::vector<int> times_ms;  ///< Bronze first. Empty unless it is ready.

  bool is_pending() const { return state == "pending"; }
  bool is_ready() const { return state == "ready"; }
};

/// Medals that a caller waits for are driven before the others.
enum class MedalUrgency { whenever, awaited };

/// The medals for this build's physics and the car as it is shipped. Queues them if they are new.
MedalSet request_medals(services::Database& database, const v1::TimedEvent& event,
                        MedalUrgency urgency);

/// Throws Refusal if there is no such track or car, or the event is not timed.
v1::GetMedalsResponse read_medals(services::Database& database,
                                  const v1::GetMedalsRequest& request);

/// A replay file of one medal's lap, or nothing while that is still to be driven. Throws Refusal as
/// above, or if the event has no medals.
std::optional<std::string> medal_ghost(services::Database& database,
                                       const v1::GetMedalGhostRequest& request);

}  // namespace hairpin::leaderboard
