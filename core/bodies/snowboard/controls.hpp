#pragma once

#include <cstdint>

#include "core/physics/controls.hpp"

namespace hairpin::snowboard {

/// Stored in replays: never renumber.
enum class Button : std::uint8_t {
  crouch = 0,  ///< Letting go of it jumps.
  reset = 1,
  edge_assist = 4,  ///< A full lean asks for no more than the edge can hold.
};

/// All that a rider can do in one tick.
struct Controls {
  physics::Axis lean;    ///< Sets the edge, or spins in the air. 1 is full left.
  physics::Pedal tuck;   ///< Lowers the drag, and pushes along when slow.
  physics::Pedal brake;  ///< Scrubs off speed.
  physics::Buttons<Button> buttons;

  bool asks_for_reset() const { return buttons.held(Button::reset); }
  bool uses_aids() const { return buttons.held(Button::edge_assist); }

  Controls decayed() const {
    Controls next = *this;
    next.lean.ease();
    next.tuck.ease();
    next.brake.ease();
    next.buttons.set(Button::reset, false);
    return next;
  }

  operator physics::PackedControls() const { return physics::pack(*this); }
  bool operator==(const Controls&) const = default;

  static void fields(auto& self, auto& visit) {
    visit(self.lean, self.tuck, self.brake, self.buttons);
  }
};

}  // namespace hairpin::snowboard
