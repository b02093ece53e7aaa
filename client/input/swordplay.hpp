#pragma once

#include <optional>

#include "client/input/actions.hpp"
#include "core/sim/controls.hpp"

namespace hairpin::input {

/// The side that the player is guarding, and will strike from: left and up, of length 1 at most.
Vec2 aim_of(const Hands& hands);

/// Turns hands into a fighter's controls, once a tick. Holding Strike draws the sword back to the
/// side that is aimed at, and letting go cuts from there.
class Swordplay {
 public:
  /// With `tracked`, the sword is where a motion controller has it.
  sim::Controls next_tick(const Hands& hands, const std::optional<sim::Blade>& tracked = {});

 private:
  sim::Blade next_blade(const Hands& hands);

  Vec2 side_{0};
  int drawn_ticks_ = 0;
  int swung_ticks_ = 0;
};

}  // namespace hairpin::input
