#pragma once

// What all bodies have in common. Each kind of body derives its own settings, state and readings
// from these.

#include <memory>
#include <optional>

#include "core/maths/geometry.hpp"
#include "core/track/objects.hpp"
#include "core/track/road.hpp"

namespace hairpin::physics {

/// A body's fixed figures. To the world, every body is a box.
struct BodySettings {
  float mass = 0;         ///< kg
  Vec3 inertia{0};        ///< kg m², in roll, pitch and yaw. With zeros, no contact can turn it.
  Vec3 size{0};           ///< m: the length, width and height of the box
  float clearance = 0;    ///< m from the ground to the box, at rest
  float mass_height = 0;  ///< m from the ground to the centre of mass, at rest
  float box_ahead = 0;    ///< m by which the middle of the box is ahead of the centre of mass
  float scale = 1;        ///< The size of a model against the real thing.

  /// The middle of the box, from the centre of mass.
  Vec3 body_centre() const { return {box_ahead, 0, clearance + size.z / 2 - mass_height}; }
};

/// The part of a body's state that the world and the rules work on.
struct BodyState {
  Pose pose;                 ///< Of the centre of mass.
  Vec3 velocity{0};          ///< m/s
  Vec3 angular_velocity{0};  ///< rad/s, in the world's axes
  float damage = 0;          ///< 0 to 1. At 1 the body is broken.
  bool ghost = false;        ///< A ghost passes through other racers.

  float speed() const { return glm::length(velocity); }
  float forward_speed() const { return glm::dot(velocity, pose.forward()); }

  /// The angle between the body and its path, in radians, eased toward 0 at a crawl.
  float slide_angle() const {
    return std::abs(maths::atan2(glm::dot(velocity, pose.left()), std::abs(forward_speed()) + 3));
  }

  /// False for a state that no race could reach, such as one read from damaged bytes.
  bool is_possible() const {
    return glm::length(pose.position) < 1e6F && speed() < 1e3F &&
           glm::length(angular_velocity) < 1e3F && damage >= 0 && damage <= 1 &&
           std::abs(glm::length(pose.rotation) - 1) <= 0.01F;
  }

  static void fields(auto& self, auto& visit) {
    visit(self.pose, self.velocity, self.angular_velocity, self.damage, self.ghost);
  }
};

/// What a body's last step found out. The next step finds it again, so it is never saved.
struct BodyReadings {
  std::optional<track::RoadPlace> place;  ///< Empty when the body is well outside the barriers.
  float impact_speed = 0;                 ///< m/s at which it hit a racer, a barrier or a prop
  float ground_impact_speed = 0;          ///< m/s at which its box hit the ground
  Vec3 impact_point{0};  ///< Where the harder of those hits was, in the body's own axes.
  std::optional<track::Material> impact_material = {};  ///< Set if that hit was on a prop.
  bool touched_racer = false;
  float racer_impact_speed = 0;  ///< m/s at which it hit a racer, the hardest if it hit several
  int racer_hit = 0;             ///< Which racer that was.
  float slipstream = 0;          ///< Share of the drag that a racer ahead took away.
};

/// What instruments and telemetry show of any body. Replays keep these ten times a second.
struct Gauges {
  float steer_angle = 0;  ///< rad, positive to the left
  float throttle = 0;     ///< 0 to 1
  float brake = 0;        ///< 0 to 1
  float rpm = 0;
  int gear = 1;  ///< -1 is reverse.
};

/// What the rules do to a body, besides setting its controls. A body ignores those that mean
/// nothing to it.
struct Modifiers {
  float grip = 1;                  ///< Multiplies the grip that the ground gives.
  float thrust = 0;                ///< m/s² added at full throttle
  float drag = 0;                  ///< 1/s
  float steering = 1;              ///< Multiplies the driver's steering.
  float pull = 0;                  ///< rad by which the steering is bent to the left
  bool self_righting = false;      ///< It rolls back onto its wheels, as a toy does.
  std::optional<Vec2> faces = {};  ///< A place that it keeps turning toward.
};

/// What a body's surroundings do to it, besides the shape and kind of the ground.
struct Conditions {
  float grip = 1;        ///< Share of the dry grip.
  float slipstream = 0;  ///< Share of the drag that a racer ahead takes away.
  Modifiers modifiers = {};
};

inline constexpr float air_density = 1.2F;  ///< kg/m³

}  // namespace hairpin::physics
