#pragma once

// A replay's results, given who drove.

#include "core/competition/classification.hpp"
#include "core/replay/replay.hpp"

namespace hairpin::replay {

/// Who drove each racer. Nobody has left or been banned, since a replay does not say. Throws Error
/// if its inputs cannot be read.
std::vector<competition::Drive> drives_of(const Replay& replay);

/// The results as a server classifies them, but for leaving and bans. Empty if the recording was
/// cut short. Those of a replay without inputs, or of an unknown mode, stay as they were recorded.
std::vector<race::Result> classified_results(const Replay& replay);

}  // namespace hairpin::replay
