#pragma once

// What a car is: its fixed figures, read from a file under content/cars.

#include <array>
#include <vector>

#include "core/base/json.hpp"
#include "core/physics/body_state.hpp"

namespace hairpin::car {

/// Front left, front right, rear left, rear right.
inline constexpr int wheel_count = 4;

/// How a tyre's grip rises and falls with slip.
struct TyreSettings {
  float peak_friction = 1.4F;     ///< Force over load at the peak, on dry asphalt, at rest load.
  float peak_slip_ratio = 0.1F;   ///< Sliding speed over road speed.
  float peak_slip_angle = 0.12F;  ///< rad
  float sliding_share = 0.8F;     ///< Share of the peak left in a full slide, 0 to 1.
  float load_sensitivity = 0.1F;  ///< Share of the friction lost when the load doubles.
};

struct AxleSettings {
  float position = 0;           ///< m ahead of the centre of mass
  float track = 0;              ///< m between the wheels
  float spring = 0;             ///< N/m, each wheel
  float damper = 0;             ///< N per m/s, each wheel
  float anti_roll = 0;          ///< N for each metre of difference in compression
  float bump_travel = 0;        ///< m of compression from rest to the bump stop
  float brake_torque = 0;       ///< N m, each wheel
  float drive_share = 0;        ///< Share of the engine's torque.
  float differential_lock = 0;  ///< Share of the axle's torque that can move to the slower wheel.
  float downforce_area = 0;     ///< m², times the lift coefficient
  TyreSettings tyre;
};

struct EngineSettings {
  float idle_rpm = 0;
  float launch_rpm = 0;  ///< Held by the slipping clutch at full throttle.
  float limit_rpm = 0;
  float inertia = 0;         ///< kg m²
  float braking_torque = 0;  ///< N m at the limit, off the throttle
  std::vector<Vec2> torque;  ///< N m against rpm, by rising rpm

  float torque_at(float rpm) const;
};

struct GearboxSettings {
  std::vector<float> ratios;  ///< Engine turns for each wheel turn, first gear first.
  float reverse_ratio = 0;
  float efficiency = 1;
  float shift_seconds = 0;

  /// Gear -1 is reverse, and its ratio is negative. There is no gear 0.
  float ratio(int gear) const { return gear < 0 ? -reverse_ratio : ratios[gear - 1]; }
  int top_gear() const { return static_cast<int>(ratios.size()); }
};

struct Settings : physics::BodySettings {
  float drag_area = 0;                ///< m², times the drag coefficient
  float wheel_radius = 0;             ///< m
  float wheel_inertia = 0;            ///< kg m²
  float steering_lock = 0;            ///< rad
  float handbrake_torque = 0;         ///< N m, each rear wheel
  std::array<AxleSettings, 2> axles;  ///< Front, rear.
  EngineSettings engine;
  GearboxSettings gearbox;

  const AxleSettings& axle_of(int wheel) const { return axles[wheel / 2]; }
  float wheelbase() const { return axles[0].position - axles[1].position; }

  /// Newtons on one wheel, at rest on level ground.
  float rest_load(int wheel) const {
    return mass * gravity / 2 * std::abs(axles[1 - wheel / 2].position) / wheelbase();
  }

  /// Where a wheel's hub is at rest, from the centre of mass.
  Vec3 hub(int wheel) const {
    const AxleSettings& axle = axle_of(wheel);
    return {axle.position, (wheel % 2 == 0 ? 0.5F : -0.5F) * axle.track,
            wheel_radius - mass_height};
  }
};

/// Reads a car's file. Throws Error, naming the key, for a figure that is missing or out of range.
Settings read_settings(const JsonView& json);

}  // namespace hairpin::car
