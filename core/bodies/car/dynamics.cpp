#include "core/bodies/car/dynamics.hpp"

#include <glm/gtc/quaternion.hpp>

#include "core/bodies/car/tyre.hpp"
#include "core/bodies/car/wheel_spin.hpp"
#include "core/physics/placement.hpp"
#include "core/physics/time_step.hpp"

namespace hairpin::car {
namespace {

constexpr int substeps = 2;
constexpr float substep_seconds = physics::tick_seconds / substeps;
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
float wanted_steer_angle(const Settings& car, const State& state, const LocalMotion& motion,
                         float steering) {
  const float speed = motion.velocity.x;
  const float steer = state.controls.steer() * steering;
  if (!state.controls.held(Button::steering_assist) || speed < 1) {
    return steer * car.steering_lock;
  }
  const TyreSettings& front = car.axles[0].tyre;
  const float tightest_turn = 1.15F * front.peak_friction * gravity / square(speed);
  const float limit =
      std::min(maths::atan(car.wheelbase() * tightest_turn) + 0.4F * front.peak_slip_angle,
               car.steering_lock);
  const float rear_slip =
      maths::atan2(motion.velocity_at(car.axles[1].position * x_axis).y, speed + 2);
  const float usual = 0.8F * car.axles[1].tyre.peak_slip_angle;
  const float slide = rear_slip - std::clamp(rear_slip, -usual, usual);
  return std::clamp(steer * limit + slide, -car.steering_lock, car.steering_lock);
}

Footings find_footings(const Settings& car, const track::Track& track, const State& state,
                       const glm::mat3& axes, Readings& readings) {
  Footings footings;
  PerWheel depth{};  // m of each tread below the ground
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Vec3 tread = car.hub(wheel) - car.wheel_radius * z_axis;
    const Vec3 at = state.pose.position + axes * tread;
    const track::Ground ground = physics::ground_near(track, readings.place, at, car.mass_height);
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
      footings.normal.cross({by_axle(maths::cos(state.steer_angle), 1),
                             by_axle(maths::sin(state.steer_angle), 0), PerWheel{}});
  footings.across = sideways * (1 / root_of(at_least(sideways.dot(sideways), 1e-6F)));
  footings.along = footings.across.cross(footings.normal);
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    readings.wheels[wheel].compression = compression[wheel];
  }
  return footings;
}

void substep(const Settings& car, const Footings& footings, const Drive& drive, Vec3 weight,
             const physics::Conditions& conditions, LocalMotion& motion, State& state,
             Readings& readings) {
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
               0.5F * physics::air_density * car.drag_area * (1 - conditions.slipstream) *
                   glm::length(motion.velocity) * motion.velocity;
  Vec3 torque = footings.point.cross(pushes).sum();
  for (const AxleSettings& axle : car.axles) {
    const float downforce =
        0.5F * physics::air_density * square(motion.velocity.x) * axle.downforce_area;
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
void hold_still(const Footings& footings, LocalMotion& motion, State& state) {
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
  motion.spin += Vec3(strongest * axis - damping * Vec2(motion.spin), 0) * physics::tick_seconds;
}

}  // namespace

State at_rest(const Settings& car, const Pose& pose) {
  State state;
  state.pose = pose;
  state.rpm = car.engine.idle_rpm;
  return state;
}

void apply_forces(const Settings& car, const track::Track& track, physics::Conditions conditions,
                  State& state, Readings& readings) {
  const glm::mat3 axes = glm::mat3_cast(state.pose.rotation);
  LocalMotion motion{state.velocity * axes, state.angular_velocity * axes};
  const physics::Modifiers& modifiers = conditions.modifiers;
  conditions.grip *= modifiers.grip;
  state.steer_angle =
      approach(state.steer_angle,
               wanted_steer_angle(car, state, motion, modifiers.steering) + modifiers.pull,
               steering_rate * physics::tick_seconds);
  const Drive drive = run_drivetrain(car, state);
  const Footings footings = find_footings(car, track, state, axes, readings);
  const Vec3 weight = -car.mass * gravity * z_axis * axes;
  for (int i = 0; i < substeps; ++i) {
    substep(car, footings, drive, weight, conditions, motion, state, readings);
  }
  if (modifiers.thrust > 0 && drive.torque > 0) {
    motion.velocity.x += modifiers.thrust * state.controls.throttle() * physics::tick_seconds;
  }
  motion.velocity *= 1 - modifiers.drag * physics::tick_seconds;
  if (modifiers.self_righting && glm::length((footings.normal * footings.touching).sum()) < 2.5F) {
    right_itself(z_axis * axes, motion);
  }
  if (drive.torque == 0) {
    hold_still(footings, motion, state);
  }
  state.velocity = axes * motion.velocity;
  state.angular_velocity = axes * motion.spin;
}

}  // namespace hairpin::car
