#pragma once

#include "client/input/forces.hpp"
#include "client/input/ramp.hpp"
#include "client/present/controller.hpp"
#include "core/bodies/car/car.hpp"

namespace hairpin::present {

/// Drives a car. The gearbox is automatic until the player changes gear.
class CarController : public Controller {
 public:
  physics::PackedControls next_tick(const PlayerInput& player) override;

 private:
  input::Ramp steer_;
  input::Ramp throttle_;
  input::Ramp brake_;
  bool manual_gears_ = false;
};

/// The force on the steering wheel is the front tyres' pull toward the way that they travel. It
/// grows with their load and slip, and goes light past their peak.
input::Forces forces_of(const car::Car& body);

}  // namespace hairpin::present
