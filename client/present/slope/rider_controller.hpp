#pragma once

#include "client/input/forces.hpp"
#include "client/input/ramp.hpp"
#include "client/present/controller.hpp"
#include "core/bodies/snowboard/snowboard.hpp"

namespace hairpin::present {

/// Rides a snowboard with a car's actions: the throttle tucks, and the handbrake crouches for a
/// jump.
class RiderController : public Controller {
 public:
  physics::PackedControls next_tick(const PlayerInput& player) override;

 private:
  input::Ramp lean_;
  input::Ramp tuck_;
  input::Ramp brake_;
};

/// The edge pushes back against a lean, and buzzes in a skid.
input::Forces forces_of(const snowboard::Snowboard& body);

}  // namespace hairpin::present
