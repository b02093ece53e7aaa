#pragma once

#include "client/input/actions.hpp"
#include "core/sim/controls.hpp"

namespace hairpin::input {

struct Aids {
  bool anti_lock = true;
  bool traction_control = true;
  bool steering = true;
};

/// Turns hands into controls, once a tick. A button is all or nothing, so it is eased in. The
/// gearbox is automatic until the player changes gear.
class Driving {
 public:
  sim::Controls next_tick(const Hands& hands, Aids aids = {});

 private:
  /// An axis that buttons move.
  struct Ramp {
    float value = 0;
    float seconds = 0;

    float step(const Push& more, const Push& less);
  };

  Ramp steer_;
  Ramp throttle_;
  Ramp brake_;
  bool manual_gears_ = false;
};

}  // namespace hairpin::input
