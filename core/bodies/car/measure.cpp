#include "core/bodies/car/measure.hpp"

#include "core/base/error.hpp"
#include "core/bodies/car/dynamics.hpp"
#include "core/physics/placement.hpp"
#include "core/physics/time_step.hpp"

namespace hairpin::car {
namespace {

constexpr float row_spacing = 2.5F;  // m/s

track::Track skid_pad() {
  const track::RoadSide side{40, 40, false};
  std::vector<track::RoadNode> nodes;
  for (const float x : {-20.0F, 0.0F, 20.0F}) {
    nodes.push_back({{x, 0, 0}, 0, side, side});
  }
  return {{}, {}, {nodes, false}, {{-50, -50}, 100, -1, 0, {2, 2}, {2, 2}}, {}, {}, {}, {}, {}};
}

/// A car that is put back in the middle of the pad after each tick, so that the pad has no end.
class Treadmill {
 public:
  Treadmill(const Settings& car, float grip) : car_(car), conditions_{grip, 0} {
    state = at_rest(car, physics::standing_pose(car, pad_.road.section(20), 0));
    readings_.place = pad_.road.place_at(20);
  }

  void step(float throttle, float brake, float steer) {
    state.controls = Controls::assisted();
    state.controls.set(Button::steering_assist, false);
    state.controls.set_throttle(throttle);
    state.controls.set_brake(brake);
    state.controls.set_steer(steer);
    apply_forces(car_, pad_, conditions_, state, readings_);
    state.pose.position.z += state.velocity.z * physics::tick_seconds;
    const Quat turn(1, state.angular_velocity * (physics::tick_seconds / 2));
    state.pose.rotation = glm::normalize(turn * state.pose.rotation);
  }

  State state;

 private:
  track::Track pad_ = skid_pad();
  const Settings& car_;
  physics::Conditions conditions_;
  Readings readings_;
};

/// Averages accelerations by the speed at which they were had.
class SpeedBins {
 public:
  void add(float speed, float acceleration) {
    const auto row = static_cast<std::size_t>(std::lround(speed / row_spacing));
    sums_.resize(std::max(sums_.size(), row + 1), Vec2(0));
    sums_[row] += Vec2(acceleration, 1);
  }
  float at(float speed) const {
    const Vec2 sum =
        sums_[std::min<std::size_t>(std::lround(speed / row_spacing), sums_.size() - 1)];
    return sum.x / std::max(sum.y, 1.0F);
  }

 private:
  std::vector<Vec2> sums_;
};

/// Winds the steering on slowly at a held speed, and returns the best half second of cornering
/// before the car ploughs on or spins.
float cornering_limit(const Settings& car, Treadmill& mill, float speed) {
  constexpr int ramp_ticks = 5 * physics::ticks_per_second;
  constexpr int window = physics::ticks_per_second / 2;
  constexpr float spin_angle = 0.25F;  // rad at the rear axle
  const float widest =
      std::min(3 * gravity * car.wheelbase() / square(speed) + 0.15F, car.steering_lock);
  std::vector<float> turned{0};
  float best = 0;
  for (int tick = 0; tick < ramp_ticks + window; ++tick) {
    State& state = mill.state;
    // Towed, since near top speed the engine has nothing to spare for the tyres' drag.
    state.velocity *= speed / state.speed();
    const Vec2 before(state.velocity);
    mill.step(0.15F, 0,
              widest / car.steering_lock * std::min(static_cast<float>(tick) / ramp_ticks, 1.0F));
    const Vec3 rear = state.velocity + glm::cross(state.angular_velocity,
                                                  state.pose.forward() * car.axles[1].position);
    if (std::abs(angle_between(Vec2(rear), Vec2(state.pose.forward()))) > spin_angle ||
        state.pose.up().z < 0.95F) {
      break;
    }
    turned.push_back(turned.back() + angle_between(before, Vec2(state.velocity)));
    if (tick >= window) {
      best = std::max(best, speed * (turned.back() - turned[turned.size() - 1 - window]) /
                                (window * physics::tick_seconds));
    }
  }
  return best;
}

/// Brakes to a stop. Returns the distance.
float stop(Treadmill& mill, SpeedBins& bins) {
  float distance = 0;
  for (int tick = 0; tick < 120 * physics::ticks_per_second && mill.state.forward_speed() > 0.3F;
       ++tick) {
    const float before = mill.state.forward_speed();
    mill.step(0, 1, 0);
    bins.add(before, (before - mill.state.forward_speed()) / physics::tick_seconds);
    distance += (before + mill.state.forward_speed()) / 2 * physics::tick_seconds;
  }
  return distance;
}

}  // namespace

Limits Performance::at(float speed) const {
  const int below = std::clamp(static_cast<int>(speed / row_spacing) - 1, 0,
                               static_cast<int>(envelope.size()) - 2);
  const Limits& low = envelope[below];
  const Limits& high = envelope[below + 1];
  const float share = std::clamp((speed - low.speed) / (high.speed - low.speed), 0.0F, 1.0F);
  return {speed, glm::mix(low.lateral, high.lateral, share),
          glm::mix(low.accelerate, high.accelerate, share), glm::mix(low.brake, high.brake, share)};
}

Performance measure(const Settings& car, float grip) {
  Performance performance;
  Treadmill mill(car, grip);
  SpeedBins accelerating;
  std::vector<State> on_passing;  // Each row's speed.
  State at_100;
  float speed = 0;
  float speed_earlier = -1;
  for (int tick = 1; tick < 300 * physics::ticks_per_second; ++tick) {
    mill.step(1, 0, 0);
    const float before = std::exchange(speed, mill.state.forward_speed());
    if (mill.state.shift_ticks == 0) {
      accelerating.add(before, (speed - before) / physics::tick_seconds);
    }
    if (speed >= row_spacing * static_cast<float>(on_passing.size() + 1)) {
      on_passing.push_back(mill.state);
    }
    if (speed >= kmh(100) && performance.zero_to_100_seconds == 0) {
      performance.zero_to_100_seconds =
          (static_cast<float>(tick) - (speed - kmh(100)) / (speed - before)) *
          physics::tick_seconds;
      at_100 = mill.state;
    }
    if (tick % (2 * physics::ticks_per_second) == 0 &&
        speed - std::exchange(speed_earlier, speed) < 0.01F) {
      break;
    }
  }
  if (on_passing.size() < 2) {
    throw Error("The car does not get to {} m/s. Check its engine, gears and suspension.",
                2 * row_spacing);
  }
  if (speed - row_spacing * static_cast<float>(on_passing.size()) < 0.5F) {
    on_passing.pop_back();
  }
  on_passing.push_back(mill.state);

  // From above top speed, so that the brakes have bitten by the time that it is passed.
  SpeedBins braking;
  mill.state.velocity *= 1.1F;
  for (float& spin : mill.state.wheel_spin) {
    spin *= 1.1F;
  }
  stop(mill, braking);
  for (const State& state : on_passing) {
    const bool is_top = &state == &on_passing.back();
    const float row =
        is_top ? speed : row_spacing * static_cast<float>(performance.envelope.size() + 1);
    mill.state = state;
    performance.envelope.push_back({row, cornering_limit(car, mill, row),
                                    is_top ? 0 : std::max(accelerating.at(row), 0.0F),
                                    braking.at(row)});
  }
  if (performance.zero_to_100_seconds > 0) {
    mill.state = at_100;
    mill.state.velocity *= kmh(100) / at_100.speed();
    performance.braking_100_metres = stop(mill, braking);
  }
  return performance;
}

}  // namespace hairpin::car
