#include "core/wire/rounded_car.hpp"

#include "core/sim/car_dynamics.hpp"

namespace hairpin::wire {
namespace {

// Steps for each unit.
constexpr int position_steps = 128;
constexpr int velocity_steps = 32;
constexpr int spin_steps = 64;
constexpr int rotation_steps = 2048;

// Where figures lie in a RoundedCar. Rates come first, since they foretell the pose.
constexpr std::size_t first_velocity = 0;
constexpr std::size_t yaw_rate = 5;
constexpr std::size_t first_position = 6;
constexpr std::size_t first_rotation = 9;
constexpr std::size_t past_rotation = 13;

constexpr std::int32_t largest_figure = 1 << 24;
constexpr int furthest_foresight = 200;  // Ticks.
constexpr unsigned button_count = 8;

/// About the number of bits by which each figure usually differs from what was expected.
constexpr std::array<std::uint8_t, std::tuple_size_v<RoundedCar>> usual_bits{
    5, 5, 1, 1, 1, 3, 1, 1, 0, 1, 1, 1, 1, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0};

/// The rest of a racer, with its controls unpacked.
struct Extras {
  float steer = 0;
  float throttle = 0;
  float brake = 0;
  unsigned buttons = 0;
  unsigned flags = 0;  ///< 1: a ghost. 2: out.
};

/// Hands each figure to `figure`, with its steps for each unit, for rounding or for restoring.
void transfer_car(auto& racer, auto& extras, auto figure) {
  auto& car = racer.car;
  for (const auto& [vector, steps] :
       {std::pair(&car.velocity, velocity_steps), std::pair(&car.angular_velocity, spin_steps),
        std::pair(&car.pose.position, position_steps)}) {
    for (int axis = 0; axis < 3; ++axis) {
      figure((*vector)[axis], steps);
    }
  }
  for (auto* part :
       {&car.pose.rotation.w, &car.pose.rotation.x, &car.pose.rotation.y, &car.pose.rotation.z}) {
    figure(*part, rotation_steps);
  }
  figure(car.steer_angle, 256);
  figure(car.rpm, 1.0 / 64);
  figure(extras.steer, 256);
  figure(extras.throttle, 15);
  figure(extras.brake, 15);
  figure(extras.buttons, 1);
  figure(extras.flags, 1);
  figure(car.gear, 1);
  figure(car.damage, 32);
  figure(racer.position, 1);
  figure(racer.laps_done, 1);
}

/// Figure `i` of `car`, as foretold by `baseline` and the figures before it. In whole numbers, so
/// that both ends agree whatever their maths libraries.
std::int64_t expected(const RoundedCar& car, const RoundedCar& baseline, int ticks, std::size_t i) {
  const auto travel = [&](std::size_t rate) {
    return (std::int64_t{car[rate]} + baseline[rate]) * std::clamp(ticks, 0, furthest_foresight);
  };
  if (i >= first_position && i < first_rotation) {
    return baseline[i] + travel(first_velocity + i - first_position) * position_steps /
                             (std::int64_t{2} * velocity_steps * sim::ticks_per_second);
  }
  if (i >= first_rotation && i < past_rotation) {
    // A small turn about z adds to w, x, y and z in step with -z, -y, x and w.
    const std::size_t part = i - first_rotation;
    const std::int64_t partner =
        std::int64_t{baseline[past_rotation - 1 - part]} * (part < 2 ? -1 : 1);
    return baseline[i] +
           std::clamp<std::int64_t>(
               partner * travel(yaw_rate) / (std::int64_t{4} * spin_steps * sim::ticks_per_second),
               -rotation_steps, rotation_steps);
  }
  return baseline[i];
}

}  // namespace

RoundedCar round_car(const rules::Race& race, int racer) {
  const rules::Standing& standing = race.standing(racer);
  const OtherRacer other{racer, standing.position, race.course().laps_done(standing.progress),
                         standing.out(), race.car(racer)};
  const sim::Controls controls = other.car.controls;
  Extras extras{controls.steer(), controls.throttle(), controls.brake(), 0,
                (other.car.ghost ? 1U : 0U) | (other.out ? 2U : 0U)};
  for (unsigned button = 0; button < button_count; ++button) {
    extras.buttons |= (controls.held(static_cast<sim::Button>(button)) ? 1U : 0U) << button;
  }
  RoundedCar rounded{};
  std::size_t next = 0;
  transfer_car(other, extras, [&](double value, double steps) {
    rounded[next++] = static_cast<std::int32_t>(
        std::lrint(std::clamp<double>(value * steps, -largest_figure, largest_figure)));
  });
  return rounded;
}

OtherRacer unround_car(const RoundedCar& rounded, const rules::Race& race, int racer) {
  OtherRacer other;
  Extras extras;
  std::size_t next = 0;
  transfer_car(other, extras, [&]<class T>(T& value, double steps) {
    value = std::is_integral_v<T> ? static_cast<T>(rounded[next])
                                  : static_cast<T>(rounded[next] / steps);
    ++next;
  });
  if (other.position < 0 || other.position > rules::max_racers || other.laps_done < 0 ||
      other.laps_done > rules::max_laps) {
    throw Error("the snapshot holds an impossible place in the race");
  }
  sim::CarState& car = other.car;
  other.racer = racer;
  other.out = (extras.flags & 2U) != 0;
  car.ghost = (extras.flags & 1U) != 0;
  car.controls.set_steer(extras.steer);
  car.controls.set_throttle(extras.throttle);
  car.controls.set_brake(extras.brake);
  for (unsigned button = 0; button < button_count; ++button) {
    car.controls.set(static_cast<sim::Button>(button), ((extras.buttons >> button) & 1U) != 0);
  }
  // It is mid-change or has changed already; either way it must not change again.
  car.shift_held =
      car.controls.held(sim::Button::shift_up) || car.controls.held(sim::Button::shift_down);
  car.pose.rotation = glm::normalize(car.pose.rotation);
  sim::guess_wheel_spin(race.car_settings(racer), car);
  return other;
}

void write_car(const RoundedCar& car, const RoundedCar& baseline, int ticks, BitWriter& write) {
  for (std::size_t i = 0; i < car.size(); ++i) {
    write.integer(static_cast<std::int32_t>(car[i] - expected(car, baseline, ticks, i)),
                  usual_bits[i]);
  }
}

RoundedCar read_car(const RoundedCar& baseline, int ticks, BitReader& read) {
  RoundedCar car{};
  for (std::size_t i = 0; i < car.size(); ++i) {
    const std::int64_t figure = read.integer(usual_bits[i]) + expected(car, baseline, ticks, i);
    if (std::abs(figure) > largest_figure) {
      throw Error("the snapshot holds a figure that is out of range");
    }
    car[i] = static_cast<std::int32_t>(figure);
  }
  return car;
}

}  // namespace hairpin::wire
