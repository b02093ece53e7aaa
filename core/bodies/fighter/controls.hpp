#pragma once

#include <cstdint>

#include "core/bodies/fighter/sword.hpp"
#include "core/physics/controls.hpp"

namespace hairpin::fighter {

/// All that a fighter can do in one tick. They turn to face their opponent by themselves.
struct Controls {
  physics::Axis step_left;
  physics::Analogue<std::int16_t, -1, 255> step_forward;
  SwordOrder sword;

  static bool asks_for_reset() { return false; }
  static bool uses_aids() { return false; }

  Controls decayed() const {
    Controls next = *this;
    next.step_left.ease();
    next.step_forward.ease();
    return next;
  }

  operator physics::PackedControls() const { return physics::pack(*this); }
  bool operator==(const Controls&) const = default;

  static void fields(auto& self, auto& visit) {
    visit(self.step_left, self.step_forward, self.sword);
  }
};

}  // namespace hairpin::fighter
