#pragma once

#include "client/present/controller.hpp"
#include "core/bodies/fighter/controls.hpp"

namespace hairpin::present {

/// Works a fighter. Holding Strike draws the sword back to the side that is aimed at, and letting
/// go cuts from there. A tracked hand holds the sword directly.
class SwordController : public Controller {
 public:
  physics::PackedControls next_tick(const PlayerInput& player) override;

 private:
  fighter::Blade next_blade(const input::ActionStates& actions);

  Vec2 side_{0};
  int drawn_ticks_ = 0;
  int swung_ticks_ = 0;
};

}  // namespace hairpin::present
