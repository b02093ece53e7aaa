#pragma once

#include "core/sim/controls.hpp"

namespace hairpin::input {

struct Aids {
  bool anti_lock = true;
  bool traction_control = true;
  bool steering = true;
};

/// What the player's hands are doing, on all devices together.
struct Hands {
  float stick = 0;     ///< -1 right to 1 left
  int steer_keys = 0;  ///< -1, 0 or 1
  float throttle = 0;
  float brake = 0;
  bool handbrake = false;
  bool reset = false;
  bool shift_up = false;
  bool shift_down = false;
  bool automatic = false;  ///< Asks for the automatic gearbox back.
};

/// Turns hands into controls, once a tick. A key is all or nothing, so its steering is eased in.
/// The gearbox is automatic until the player changes gear.
class Driving {
 public:
  sim::Controls next_tick(const Hands& hands, Aids aids = {});

 private:
  float key_steer_ = 0;
  bool manual_gears_ = false;
};

}  // namespace hairpin::input
