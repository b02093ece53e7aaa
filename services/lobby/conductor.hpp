#pragma once

// Takes a group through its weekend. All of the state is in the group, so any lobby can take the
// next step, and a step that is not saved can be taken again.

#include "services/lobby/quick_race.hpp"

namespace hairpin::lobby {

/// Takes the next step that is due, if any. Save the group before the next call: a step may depend
/// on what the last one decided being there for good. Throws Refusal if a service is away.
void conduct(v1::Group& group, Backend& backend, const QuickSettings& quick, std::int64_t now_ms);

/// Ends a race, unless it has ended already.
void end_if_running(Backend& backend, const std::string& race_id, bool discard);

}  // namespace hairpin::lobby
