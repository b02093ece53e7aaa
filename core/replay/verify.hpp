#pragma once

#include <string>

#include "core/replay/replay.hpp"

namespace hairpin::replay {

enum class Outcome { verified, mismatch, cannot_check };

struct Verdict {
  Outcome outcome = Outcome::verified;
  std::string reason;                          ///< Why not, in a sentence.
  std::vector<race::Standing> standings = {};  ///< At the flag, by racer, if it is verified.
};

/// "verified", "mismatch" or "cannot_check"
std::string_view name_of(Outcome outcome);

/// Runs the race again from its inputs, without any AI, and compares every checksum, pose, event
/// and result. It holds one segment at a time.
Verdict verify(const Replay& replay);

}  // namespace hairpin::replay
