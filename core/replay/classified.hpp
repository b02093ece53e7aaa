#pragma once

// A replay's results, given who drove.

#include "core/replay/replay.hpp"
#include "core/rules/classification.hpp"

namespace hairpin::replay {

/// By seat. Nobody has left or been banned, since a replay does not say. Throws Error if its inputs
/// cannot be read.
std::vector<rules::Drive> drives_of(const Replay& replay);

/// As a server classifies them, but for leaving and bans. Empty if the recording was cut short. The
/// inputs of another physics version are not read, so its results stay as they were recorded.
std::vector<rules::Result> classified_results(const Replay& replay);

}  // namespace hairpin::replay
