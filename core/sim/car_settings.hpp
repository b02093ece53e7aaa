#pragma once

// What a car, a board or a fighter is: fixed figures, read from a file under content/cars.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/maths/geometry.hpp"

namespace hairpin::sim {

inline constexpr std::string_view default_car = "gt";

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

struct BoardSettings {
  float friction = 0;          ///< Force over load, gliding on snow.
  float brake_friction = 0;    ///< What a full brake adds to that.
  float tucked_drag_area = 0;  ///< m², times the drag coefficient
  float tightest_radius = 0;   ///< m, of a carve
  float edge_grip = 0;         ///< The sideways force that the edge holds on snow, over the load.
  float jump_speed = 0;        ///< m/s, from a full crouch
};

struct FighterSettings {
  float pace = 0;  ///< m/s, stepping forward
};

/// What races with what.
enum class Fleet : std::uint8_t { road, radio, boards, fighters };

/// Of a board, only the title, the mass, the size, the drag and the lock (its most edge) count.
struct CarSettings {
  std::string title;
  float mass = 0;                     ///< kg
  Vec3 inertia{0};                    ///< kg m², in roll, pitch and yaw
  Vec3 size{0};                       ///< m: length, width and height of the body
  float clearance = 0;                ///< m from the ground to the body, at rest
  float mass_height = 0;              ///< m from the ground to the centre of mass, at rest
  float drag_area = 0;                ///< m², times the drag coefficient
  float wheel_radius = 0;             ///< m
  float wheel_inertia = 0;            ///< kg m²
  float steering_lock = 0;            ///< rad
  float handbrake_torque = 0;         ///< N m, each rear wheel
  std::array<AxleSettings, 2> axles;  ///< Front, rear.
  EngineSettings engine;
  GearboxSettings gearbox;
  float scale = 1;  ///< Of a model car, against a real one.
  std::optional<BoardSettings> board = {};
  std::optional<FighterSettings> fighter = {};

  bool has_wheels() const { return !board && !fighter; }
  Fleet fleet() const {
    if (!has_wheels()) {
      return board ? Fleet::boards : Fleet::fighters;
    }
    return scale < 1 ? Fleet::radio : Fleet::road;
  }

  const AxleSettings& axle_of(int wheel) const { return axles[wheel / 2]; }
  float wheelbase() const { return axles[0].position - axles[1].position; }

  /// Newtons on one wheel, at rest on level ground.
  float rest_load(int wheel) const {
    return mass * gravity / 2 * std::abs(axles[1 - wheel / 2].position) / wheelbase();
  }

  /// From the centre of mass, at rest.
  Vec3 hub(int wheel) const {
    const AxleSettings& axle = axle_of(wheel);
    return {axle.position, (wheel % 2 == 0 ? 0.5F : -0.5F) * axle.track,
            wheel_radius - mass_height};
  }
  Vec3 body_centre() const {
    return {(axles[0].position + axles[1].position) / 2, 0, clearance + size.z / 2 - mass_height};
  }
};

/// A car's file as it was read. Races and replays carry this, so they do not change when it does.
struct CarFile {
  std::string name;
  std::string json;

  bool operator==(const CarFile&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.name, self.json); }
};

/// A shipped car by name, or a JSON file. Throws Error, listing the shipped names, if neither.
CarFile read_car_file(const std::string& name_or_path);

/// Throws Error, naming the key, for a figure that is missing or out of range.
CarSettings parse_car(const CarFile& file);

/// Their names, in order.
std::vector<std::string> shipped_cars(Fleet fleet = Fleet::road);

/// Empty unless a shipped car or board has this name.
std::optional<Fleet> shipped_fleet_of(std::string_view name);

}  // namespace hairpin::sim
