#pragma once

#include <array>
#include <cstdint>

#include "core/bodies/car/controls.hpp"
#include "core/bodies/car/settings.hpp"
#include "core/physics/body_state.hpp"

namespace hairpin::car {

class Car;

/// Everything about a car that carries from one tick to the next.
struct State : physics::BodyState {
  using Body = Car;

  std::array<float, wheel_count> wheel_spin{};  ///< rad/s, positive rolling forward
  float steer_angle = 0;                        ///< rad, positive to the left
  float rpm = 0;
  std::int8_t gear = 1;            ///< -1 is reverse.
  std::uint8_t shift_ticks = 0;    ///< Ticks until the drive comes back after a gear change.
  std::uint8_t reverse_ticks = 0;  ///< Ticks for which the brake has been held at a standstill.
  bool shift_held = false;         ///< The gear lever is still held, so it changes no more gears.
  Controls controls;

  static void fields(auto& self, auto& visit) {
    BodyState::fields(self, visit);
    visit(self.wheel_spin, self.steer_angle, self.rpm, self.gear, self.shift_ticks,
          self.reverse_ticks, self.shift_held, self.controls);
  }
};

struct WheelReading {
  float compression = 0;  ///< m above its place at rest
  float load = 0;         ///< N
  float slip = 0;         ///< 1 at the tyre's peak grip; more is a slide.
  track::Surface surface = track::Surface::asphalt;
};

struct Readings : physics::BodyReadings {
  std::array<WheelReading, wheel_count> wheels;
};

}  // namespace hairpin::car
