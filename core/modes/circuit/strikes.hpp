#pragma once

// From incidents to warnings, penalties and being made a ghost.

#include <optional>

#include "core/modes/circuit/state.hpp"

namespace hairpin::circuit {

struct Sanction {
  race::Offence offence = race::Offence::ramming;
  bool is_warning = false;  ///< Otherwise it is a penalty.
  bool ghosts = false;      ///< The racer can touch nobody for the rest of the race.
};

/// Counts an incident against its racer, and returns what it earns, if it is an offence at all.
std::optional<Sanction> add_strike(Conduct& conduct, const race::Incident& incident);

}  // namespace hairpin::circuit
