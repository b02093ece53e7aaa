#pragma once

#include "client/input/actions.hpp"

namespace hairpin::input {

/// An axis that buttons move. A button is all or nothing, so it is eased in.
class Ramp {
 public:
  /// Moves on by `seconds`, and returns the value with what real axes add. It comes back to rest
  /// twice as fast as it goes out.
  float step(const ActionState& more, const ActionState& less, float seconds);

 private:
  float value_ = 0;
  float travel_seconds_ = 0;  ///< From rest to full, for the button that was last held.
};

}  // namespace hairpin::input
