#pragma once

#include "core/race/race.hpp"

namespace hairpin::circuit {

/// The flag that the marshals show one racer. Chequered comes before yellow, and yellow before
/// blue.
race::Flag flag_for(const race::Race& race, int racer);

}  // namespace hairpin::circuit
