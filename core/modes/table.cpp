// The table of modes. A new mode is a folder beside this file, and its include and its line here.

#include <array>

#include "core/modes/arena/mode.hpp"
#include "core/modes/circuit/mode.hpp"
#include "core/modes/duel/mode.hpp"
#include "core/modes/rally/mode.hpp"
#include "core/modes/slope/mode.hpp"

namespace hairpin::race {

std::span<const Mode* const> shipped_modes() {
  static constexpr std::array modes{
      &circuit::mode,        //
      &circuit::time_trial,  //
      &rally::mode,          //
      &rally::time_trial,    //
      &arena::mode,          //
      &slope::mode,          //
      &slope::time_trial,    //
      &duel::mode,           //
  };
  return modes;
}

}  // namespace hairpin::race
