#include "core/sim/car_dynamics.hpp"

#include <glm/gtc/quaternion.hpp>

#include "core/base/error.hpp"
#include "core/sim/time_step.hpp"
#include "core/sim/tyre.hpp"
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

/// Where the wheels meet the ground, in the car's axes.
struct Footings {
  PerWheel touching{};  ///< 1 or 0.
  WheelVectors point;
  WheelVectors normal;
  WheelVectors along;
  WheelVectors across;
  PerWheel rest_load{};     ///< N
  PerWheel spring_force{};  ///< N
  PerWheel grip{};
  PerWheel rolling_resistance{};
};

/// With the aid on, full input asks for a little more than the tyres can give at this speed, and
/// the wheels follow a slide as a driver's hands would.
float wanted_steer_angle(const CarSettings& car, const CarState& state, const LocalMotion& motion,
                         float steering) {
  const float speed = motion.velocity.x;
  const float steer = state.controls.steer() * steering;
  if (!state.controls.held(Button::steering_assist) || speed < 1) {
    return steer * car.steering_lock;
  }
  const TyreSettings& front = car.axles[0].tyre;
  const float tightest_turn = 1.15F * front.peak_friction * gravity / square(speed);
  const float limit = std::min(
      std::atan(car.wheelbase() * tightest_turn) + 0.4F * front.peak_slip_angle, car.steering_lock);
  const float rear_slip =
      std::atan2(motion.velocity_at(car.axles[1].position * x_axis).y, speed + 2);
  const float usual = 0.8F * car.axles[1].tyre.peak_slip_angle;
  const float slide = rear_slip - std::clamp(rear_slip, -usual, usual);
  return std::clamp(steer * limit + slide, -car.steering_lock, car.steering_lock);
}

Footings find_footings(const CarSettings& car, const track::Track& track, const CarState& state,
                       const glm::mat3& axes, CarReadings& readings) {
  Footings footings;
  PerWheel depth{};  // m of each tread below the ground
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Vec3 tread = car.hub(wheel) - car.wheel_radius * z_axis;
    const Vec3 at = state.pose.position + axes * tread;
    const track::Ground ground = ground_near(track, readings.place, at, car.mass_height);
    depth[wheel] = (ground.height - at.z) * ground.normal.z;
    footings.point.set(wheel, tread);
    footings.normal.set(wheel, ground.normal * axes);
    footings.grip[wheel] = track::traits(ground.surface).grip;
    footings.rolling_resistance[wheel] = track::traits(ground.surface).rolling_resistance;
    readings.wheels[wheel].surface = ground.surface;
  }

  const PerWheel spring = of_axles(car, &AxleSettings::spring);
  const PerWheel travel = of_axles(car, &AxleSettings::bump_travel);
  footings.rest_load = by_axle(car.rest_load(0), car.rest_load(2));
  const PerWheel droop = footings.rest_load / spring;
  const PerWheel reach = depth / at_least(footings.normal.z, 0.3F);
  const auto touching = footings.normal.z > 0.3F && reach > -droop;
  const PerWheel compression = touching ? least(reach, 2 * travel) : -droop;
  footings.touching = touching ? all_wheels(1) : PerWheel{};
  footings.point.z += compression;
  footings.spring_force =
      footings.rest_load + spring * compression +
      spring * bump_stop_ratio * at_least(compression - travel, 0) +
      of_axles(car, &AxleSettings::anti_roll) * (compression - across_axle(compression));

  const WheelVectors sideways =
      footings.normal.cross({by_axle(std::cos(state.steer_angle), 1),
                             by_axle(std::sin(state.steer_angle), 0), PerWheel{}});
  footings.across = sideways * (1 / root_of(at_least(sideways.dot(sideways), 1e-6F)));
  footings.along = footings.across.cross(footings.normal);
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    readings.wheels[wheel].compression = compression[wheel];
  }
  return footings;
}

void substep(const CarSettings& car, const Footings& footings, const Drive& drive, Vec3 weight,
             Conditions conditions, LocalMotion& motion, CarState& state, CarReadings& readings) {
  const WheelVectors velocity =
      WheelVectors(motion.velocity) + WheelVectors(motion.spin).cross(footings.point);
  const PerWheel damping = -of_axles(car, &AxleSettings::damper) * velocity.dot(footings.normal);
  const PerWheel load = footings.touching * at_least(footings.spring_force + damping, 0);
  const TyreForces tyres = spin_wheels(
      car, drive,
      {velocity.dot(footings.along), velocity.dot(footings.across),
       Tyres(car).peak_force(load, footings.rest_load) * footings.grip * conditions.grip,
       load * footings.rolling_resistance * car.wheel_radius},
      state, substep_seconds);
  const WheelVectors pushes =
      footings.normal * load + footings.along * tyres.along + footings.across * tyres.across;
  Vec3 force = weight + pushes.sum() -
               0.5F * air_density * car.drag_area * (1 - conditions.slipstream) *
                   glm::length(motion.velocity) * motion.velocity;
  Vec3 torque = footings.point.cross(pushes).sum();
  for (const AxleSettings& axle : car.axles) {
    const float downforce = 0.5F * air_density * square(motion.velocity.x) * axle.downforce_area;
    force.z -= downforce;
    torque.y += downforce * axle.position;
  }
  motion.velocity += force * (substep_seconds / car.mass);
  motion.spin += torque / car.inertia * substep_seconds;
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    readings.wheels[wheel].load = load[wheel];
    readings.wheels[wheel].slip = tyres.slip[wheel];
  }
}

/// A slip-curve tyre gives force only while it slides, so a stopped car would creep down any slope.
/// This is the static friction that the curve lacks.
void hold_still(const Footings& footings, LocalMotion& motion, CarState& state) {
  constexpr float creep = 0.12F;  // m/s
  Vec3 normal = (footings.normal * footings.touching).sum();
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

/// A damped spring toward upright, which is strong enough to roll a model off its roof.
void right_itself(Vec3 up, LocalMotion& motion) {
  constexpr float strongest = 75;  // rad/s²
  constexpr float damping = 11;    // 1/s
  const Vec2 axis = up.z > 0 ? left_of(Vec2(up)) : Vec2(up.y > 0 ? -1 : 1, 0);
  motion.spin += Vec3(strongest * axis - damping * Vec2(motion.spin), 0) * tick_seconds;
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

Quat facing(Vec3 forward, Vec3 up) {
  const Vec3 left = glm::normalize(glm::cross(up, forward) + 1e-9F);
  return glm::normalize(glm::quat_cast(glm::mat3(glm::cross(left, up), left, up)));
}

CarState car_at_rest(const CarSettings& car, const track::Track& track, Vec2 place, float heading) {
  const track::Ground ground = track.ground_below(Vec3(place, 1e6F));
  const Vec2 ahead(std::cos(heading), std::sin(heading));
  CarState state;
  state.pose = {
      Vec3(place, ground.height) + ground.normal * car.mass_height,
      facing(Vec3(ahead, -glm::dot(ahead, Vec2(ground.normal)) / ground.normal.z), ground.normal)};
  state.rpm = car.engine.idle_rpm;
  return state;
}

void guess_wheel_spin(const CarSettings& car, CarState& state) {
  state.wheel_spin.fill(car.has_wheels() ? state.forward_speed() / car.wheel_radius : 0);
}

void check_state(const CarSettings& car, const CarState& state) {
  const bool has_gear =
      state.gear == -1 || (state.gear >= 1 && state.gear <= std::max(car.gearbox.top_gear(), 1));
  const bool in_bounds =
      glm::length(state.pose.position) < 1e6F && state.speed() < 1e3F &&
      glm::length(state.angular_velocity) < 1e3F && std::abs(state.steer_angle) < pi &&
      std::ranges::all_of(state.wheel_spin, [](float spin) { return std::abs(spin) < 1e5F; }) &&
      std::abs(state.rpm) < 1e6F && state.damage >= 0 && state.damage <= 1;
  if (!has_gear || !in_bounds || std::abs(glm::length(state.pose.rotation) - 1) > 0.01F) {
    throw Error("the data holds an impossible state for a car");
  }
}

track::Ground ground_near(const track::Track& track, const std::optional<track::RoadPlace>& place,
                          Vec3 point, float reach) {
  if (place) {
    const track::RoadPlace under = track.road.project(point, place->segment);
    if (std::abs(under.offset) <= track.road.nodes()[under.segment].side(under.offset).barrier) {
      return track.obstacles.or_top_over(track.road.ground(under), point, reach);
    }
  }
  return track.ground_below(point, reach);
}

void apply_forces(const CarSettings& car, const track::Track& track, Conditions conditions,
                  CarState& state, CarReadings& readings) {
  const glm::mat3 axes = glm::mat3_cast(state.pose.rotation);
  LocalMotion motion{state.velocity * axes, state.angular_velocity * axes};
  const Modifiers& modifiers = conditions.modifiers;
  conditions.grip *= modifiers.grip;
  state.steer_angle =
      approach(state.steer_angle,
               wanted_steer_angle(car, state, motion, modifiers.steering) + modifiers.pull,
               steering_rate * tick_seconds);
  const Drive drive = run_drivetrain(car, state);
  const Footings footings = find_footings(car, track, state, axes, readings);
  const Vec3 weight = -car.mass * gravity * z_axis * axes;
  for (int i = 0; i < substeps; ++i) {
    substep(car, footings, drive, weight, conditions, motion, state, readings);
  }
  if (modifiers.thrust > 0 && drive.torque > 0) {
    motion.velocity.x += modifiers.thrust * state.controls.throttle() * tick_seconds;
  }
  motion.velocity *= 1 - modifiers.drag * tick_seconds;
  if (modifiers.self_righting && glm::length((footings.normal * footings.touching).sum()) < 2.5F) {
    right_itself(z_axis * axes, motion);
  }
  if (drive.torque == 0) {
    hold_still(footings, motion, state);
  }
  state.velocity = axes * motion.velocity;
  state.angular_velocity = axes * motion.spin;
}

}  // namespace hairpin::sim
