#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/sim/car_settings.hpp"
#include "core/sim/controls.hpp"
#include "core/track/furniture.hpp"
#include "core/track/road.hpp"

namespace hairpin::sim {

/// Everything about a car that carries from one tick to the next. A board has the motion, the
/// controls and, for its edge, the steering angle; and a fighter the first two.
struct CarState {
  Pose pose;                                    ///< Of the centre of mass.
  Vec3 velocity{0};                             ///< m/s
  Vec3 angular_velocity{0};                     ///< rad/s, in the world's axes
  std::array<float, wheel_count> wheel_spin{};  ///< rad/s, positive rolling forward
  float steer_angle = 0;                        ///< rad, positive to the left
  float rpm = 0;
  float damage = 0;                ///< 0 to 1. At 1 the car is broken, and can only limp.
  std::int8_t gear = 1;            ///< -1 is reverse.
  std::uint8_t shift_ticks = 0;    ///< Until the drive comes back.
  std::uint8_t reverse_ticks = 0;  ///< For which the brake has been held at a standstill.
  bool shift_held = false;         ///< A gear lever changes one gear for each press.
  bool ghost = false;              ///< Passes through other cars.
  Controls controls;               ///< What the next step will use.

  float speed() const { return glm::length(velocity); }
  float forward_speed() const { return glm::dot(velocity, pose.forward()); }

  static void fields(auto& self, auto& visit) {
    visit(self.pose, self.velocity, self.angular_velocity, self.wheel_spin, self.steer_angle,
          self.rpm, self.damage, self.gear, self.shift_ticks, self.reverse_ticks, self.shift_held,
          self.ghost, self.controls);
  }
};

/// What a board has besides. They are whole numbers, so that a client can be told them exactly.
struct RiderState {
  std::int32_t air_ticks = 0;  ///< 0 on the ground.
  std::int32_t crouch_ticks = 0;
  std::int32_t fallen_ticks = 0;  ///< Until the rider is up again.
  std::int32_t spun = 0;          ///< Thousandths of a radian to the left, since taking off.

  static void fields(auto& self, auto& visit) {
    visit(self.air_ticks, self.crouch_ticks, self.fallen_ticks, self.spun);
  }
};

/// The end of a jump, or a fall.
struct Landing {
  int air_ticks = 0;
  int half_turns = 0;
  bool fell = false;
};

/// What the rules do to a car, beside setting its controls.
struct Modifiers {
  float grip = 1;                  ///< Times what the ground gives.
  float thrust = 0;                ///< m/s² added at full throttle
  float drag = 0;                  ///< 1/s
  float steering = 1;              ///< Times the driver's.
  float pull = 0;                  ///< rad that the front wheels are bent to the left
  bool self_righting = false;      ///< As a toy is, off its wheels.
  std::optional<Vec2> faces = {};  ///< The place that a fighter turns to.
};

struct WheelReading {
  float compression = 0;  ///< m above its place at rest
  float load = 0;         ///< N
  float slip = 0;         ///< 1 at the tyre's peak grip; more is a slide.
  track::Surface surface = track::Surface::asphalt;
};

/// What can be told of a car from its state and its last step. None of it needs saving.
struct CarReadings {
  std::optional<track::RoadPlace> place;  ///< Empty when the car is well outside the barriers.
  std::array<WheelReading, wheel_count> wheels;
  float impact_speed = 0;         ///< m/s at which it closed on a car or a barrier that it hit
  float ground_impact_speed = 0;  ///< The same, for its body on the ground.
  Vec3 impact_point{0};           ///< Of the harder of those, in its own axes.
  std::optional<track::Material> impact_material = {};  ///< If that was on a prop.
  std::optional<Landing> landing = {};
};

}  // namespace hairpin::sim
