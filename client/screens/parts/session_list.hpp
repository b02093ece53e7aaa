#pragma once

// Changes to a room's list of sessions, which leave it one that can be run.

#include "core/competition/weekend.hpp"

namespace hairpin::screens {

using Sessions = std::vector<competition::SessionPlan>;

/// The rules that have something to go by, for the race at this index.
std::vector<competition::GridRule> grid_rules_at(const Sessions& sessions, int index);

/// Practice goes before qualifying, and both go before the races. The first race then starts as in
/// qualifying, and a later one as the session before it ended.
Sessions with_session(Sessions sessions, race::SessionKind kind);

/// A race that is left with nothing to go by has its grid drawn by lot.
Sessions without_session(Sessions sessions, int index);

}  // namespace hairpin::screens
