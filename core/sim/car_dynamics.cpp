#include "core/sim/car_dynamics.hpp"

#include <glm/gtc/quaternion.hpp>

#include "core/base/error.hpp"
#include "core/sim/time_step.hpp"
#include "core/sim/wheel_spin.hpp"

namespace hairpin::sim {
namespace {

constexpr int substeps = 2;
constexpr float substep_seconds = tick_seconds / substeps;
constexpr float steering_rate = 4;    // rad/s
constexpr float bump_stop_ratio = 5;  // Its stiffness over the spring's.

/// The car in its own axes, which are taken as fixed for the length of a tick.
struct LocalMotion {
  Vec3 velocity;
  Vec3 spin;

  Vec3 velocity_at(Vec3 point) const { return velocity + glm::cross(spin, point); }
};

/// Where a wheel meets the ground, in the car's axes.
struct Footing {
  bool touching = false;
  Vec3 point{0};
  Vec3 normal = z_axis;
  Vec3 along = x_axis;
  Vec3 across = y_axis;
  float spring_force = 0;  ///< N
  track::SurfaceTraits surface{};
};

using Footings = std::array<Footing, wheel_count>;

/// With the aid on, full input asks for a little more than the tyres can give at this speed, and
/// the wheels follow a slide as a driver's hands would.
float wanted_steer_angle(const CarSettings& car, const CarState& state, const LocalMotion& motion) {
  const float speed = motion.velocity.x;
  if (!state.controls.held(Button::steering_assist) || speed < 1) {
    return state.controls.steer() * car.steering_lock;
  }
  const TyreSettings& front = car.axles[0].tyre;
  const float tightest_turn = 1.15F * front.peak_friction * gravity / square(speed);
  const float limit = std::min(
      std::atan(car.wheelbase() * tightest_turn) + 0.4F * front.peak_slip_angle, car.steering_lock);
  const float rear_slip =
      std::atan2(motion.velocity_at(car.axles[1].position * x_axis).y, speed + 2);
  const float usual = 0.8F * car.axles[1].tyre.peak_slip_angle;
  const float slide = rear_slip - std::clamp(rear_slip, -usual, usual);
  return std::clamp(state.controls.steer() * limit + slide, -car.steering_lock, car.steering_lock);
}

Footings find_footings(const CarSettings& car, const track::Track& track, const CarState& state,
                       const glm::mat3& axes, CarReadings& readings) {
  Footings footings;
  const Vec3 steered(std::cos(state.steer_angle), std::sin(state.steer_angle), 0);
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Vec3 tread = car.hub(wheel) - car.wheel_radius * z_axis;
    const Vec3 at = state.pose.position + axes * tread;
    const track::Ground ground = ground_near(track, readings.place, at);
    const float droop = car.rest_load(wheel) / car.axle_of(wheel).spring;
    Footing& footing = footings[wheel];
    footing.normal = ground.normal * axes;
    const float compression =
        (ground.height - at.z) * ground.normal.z / std::max(footing.normal.z, 0.3F);
    footing.touching = footing.normal.z > 0.3F && compression > -droop;
    readings.wheels[wheel] = {
        footing.touching ? std::min(compression, 2 * car.axle_of(wheel).bump_travel) : -droop, 0, 0,
        ground.surface};
    if (footing.touching) {
      footing.point = tread + readings.wheels[wheel].compression * z_axis;
      footing.across = glm::normalize(glm::cross(footing.normal, wheel < 2 ? steered : x_axis));
      footing.along = glm::cross(footing.across, footing.normal);
      footing.surface = track::traits(ground.surface);
    }
  }
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const AxleSettings& axle = car.axle_of(wheel);
    const float compression = readings.wheels[wheel].compression;
    footings[wheel].spring_force =
        car.rest_load(wheel) + axle.spring * compression +
        axle.spring * bump_stop_ratio * std::max(compression - axle.bump_travel, 0.0F) +
        axle.anti_roll * (compression - readings.wheels[wheel ^ 1].compression);
  }
  return footings;
}

void substep(const CarSettings& car, const Footings& footings, const Drive& drive, Vec3 weight,
             Conditions conditions, LocalMotion& motion, CarState& state, CarReadings& readings) {
  Vec3 force = weight - 0.5F * air_density * car.drag_area * (1 - conditions.slipstream) *
                            glm::length(motion.velocity) * motion.velocity;
  Vec3 torque(0);
  const auto push = [&](Vec3 amount, Vec3 point) {
    force += amount;
    torque += glm::cross(point, amount);
  };
  const float air_pressure = 0.5F * air_density * square(motion.velocity.x);
  for (int axle = 0; axle < 2; ++axle) {
    const AxleSettings& settings = car.axles[axle];
    push(-air_pressure * settings.downforce_area * z_axis, settings.position * x_axis);
    std::array<TyreContact, 2> contacts;
    for (int side = 0; side < 2; ++side) {
      const int wheel = 2 * axle + side;
      const Footing& footing = footings[wheel];
      const Vec3 velocity = motion.velocity_at(footing.point);
      const float damping = -settings.damper * glm::dot(velocity, footing.normal);
      const float load = footing.touching ? std::max(footing.spring_force + damping, 0.0F) : 0;
      readings.wheels[wheel].load = load;
      contacts[side] = {{glm::dot(velocity, footing.along), glm::dot(velocity, footing.across)},
                        peak_force(settings.tyre, load, car.rest_load(wheel)) *
                            footing.surface.grip * conditions.grip,
                        load * footing.surface.rolling_resistance * car.wheel_radius};
    }
    const auto tyres = spin_axle(car, axle, drive, contacts, state, substep_seconds);
    for (int side = 0; side < 2; ++side) {
      const int wheel = 2 * axle + side;
      const Footing& footing = footings[wheel];
      readings.wheels[wheel].slip = tyres[side].slip;
      push(footing.normal * readings.wheels[wheel].load + footing.along * tyres[side].force.x +
               footing.across * tyres[side].force.y,
           footing.point);
    }
  }
  motion.velocity += force * (substep_seconds / car.mass);
  motion.spin += torque / car.inertia * substep_seconds;
}

/// A slip-curve tyre gives force only while it slides, so a stopped car would creep down any slope.
/// This is the static friction that the curve lacks.
void hold_still(const Footings& footings, LocalMotion& motion, CarState& state) {
  constexpr float creep = 0.12F;  // m/s
  Vec3 normal(0);
  for (const Footing& footing : footings) {
    normal += footing.touching ? footing.normal : Vec3(0);
  }
  if (glm::length(normal) < 2.5F) {
    return;
  }
  normal = glm::normalize(normal);
  const Vec3 sliding = motion.velocity - normal * glm::dot(motion.velocity, normal);
  if (glm::length(sliding) < creep && std::abs(motion.spin.z) < creep) {
    motion.velocity -= sliding;
    motion.spin -= normal * glm::dot(motion.spin, normal);
    state.wheel_spin = {};
  }
}

}  // namespace

CarState car_at_rest(const CarSettings& car, const track::RoadSection& section, float offset) {
  const Vec3 up = section.normal();
  const Vec3 forward = glm::normalize(Vec3(section.forward, section.grade));
  CarState state;
  state.pose.position = section.point(offset) + up * car.mass_height;
  state.pose.rotation = glm::quat_cast(glm::mat3(forward, glm::cross(up, forward), up));
  state.rpm = car.engine.idle_rpm;
  return state;
}

void check_state(const CarSettings& car, const CarState& state) {
  const bool has_gear =
      state.gear == -1 || (state.gear >= 1 && state.gear <= car.gearbox.top_gear());
  const bool in_bounds = glm::length(state.pose.position) < 1e6F && state.speed() < 1e3F &&
                         glm::length(state.angular_velocity) < 1e3F && state.damage >= 0 &&
                         state.damage <= 1;
  if (!has_gear || !in_bounds || std::abs(glm::length(state.pose.rotation) - 1) > 0.01F) {
    throw Error("the data holds an impossible state for a car");
  }
}

track::Ground ground_near(const track::Track& track, const std::optional<track::RoadPlace>& place,
                          Vec3 point) {
  if (place) {
    const track::RoadPlace under = track.road.project(point, place->segment);
    if (std::abs(under.offset) <= track.road.nodes()[under.segment].side(under.offset).barrier) {
      return track.road.ground(under);
    }
  }
  return track.ground_below(point);
}

void apply_forces(const CarSettings& car, const track::Track& track, Conditions conditions,
                  CarState& state, CarReadings& readings) {
  const glm::mat3 axes = glm::mat3_cast(state.pose.rotation);
  LocalMotion motion{state.velocity * axes, state.angular_velocity * axes};
  state.steer_angle = approach(state.steer_angle, wanted_steer_angle(car, state, motion),
                               steering_rate * tick_seconds);
  const Drive drive = run_drivetrain(car, state);
  const Footings footings = find_footings(car, track, state, axes, readings);
  const Vec3 weight = -car.mass * gravity * z_axis * axes;
  for (int i = 0; i < substeps; ++i) {
    substep(car, footings, drive, weight, conditions, motion, state, readings);
  }
  if (drive.torque == 0) {
    hold_still(footings, motion, state);
  }
  state.velocity = axes * motion.velocity;
  state.angular_velocity = axes * motion.spin;
}

}  // namespace hairpin::sim
