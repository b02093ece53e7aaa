#pragma once

#include "core/rules/standing.hpp"

namespace hairpin::rules {

class Race;

/// The flag that the marshals show one racer. Chequered comes before yellow, and yellow before
/// blue.
Flag flag_for(const Race& race, int racer);

}  // namespace hairpin::rules
