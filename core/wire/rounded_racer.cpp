#include "core/wire/rounded_racer.hpp"

#include <algorithm>

namespace hairpin::wire {
namespace {

// Steps for each unit.
constexpr int position_steps = 128;
constexpr int velocity_steps = 32;
constexpr int spin_steps = 64;
constexpr int rotation_steps = 2048;

// Where figures lie in a RoundedRacer. Rates come first, since they foretell the pose.
constexpr std::size_t first_velocity = 0;
constexpr std::size_t yaw_rate = 5;
constexpr std::size_t first_position = 6;
constexpr std::size_t first_rotation = 9;
constexpr std::size_t past_rotation = 13;

constexpr std::int32_t largest_rounded = 1 << 24;
constexpr int furthest_foresight = 200;  // Ticks.

/// About the number of bits by which each figure usually differs from what was expected.
constexpr std::array<std::uint8_t, std::tuple_size_v<RoundedRacer>> usual_bits{
    5, 5, 1, 1, 1, 3, 1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 1, 2, 3, 0, 0, 0, 0, 0};

/// Lists the figures that every body has, for rounding or for restoring.
void motion_figures(auto& state, auto& figure) {
  for (const auto& [vector, steps] :
       {std::pair(&state.velocity, velocity_steps), std::pair(&state.angular_velocity, spin_steps),
        std::pair(&state.pose.position, position_steps)}) {
    for (int axis = 0; axis < 3; ++axis) {
      figure((*vector)[axis], static_cast<float>(steps));
    }
  }
  auto& turn = state.pose.rotation;
  for (auto* part : {&turn.w, &turn.x, &turn.y, &turn.z}) {
    figure(*part, rotation_steps);
  }
}

// The bits of a racer's flags.
constexpr unsigned ghost_flag = 1;
constexpr unsigned out_flag = 2;

/// Figure `i` of `racer`, as foretold by `baseline` and the figures before it. In whole numbers, so
/// that both ends agree whatever their maths libraries.
std::int64_t expected(const RoundedRacer& racer, const RoundedRacer& baseline, int ticks,
                      std::size_t i) {
  const auto travel = [&](std::size_t rate) {
    return (std::int64_t{racer[rate]} + baseline[rate]) * std::clamp(ticks, 0, furthest_foresight);
  };
  if (i >= first_position && i < first_rotation) {
    return baseline[i] + travel(first_velocity + i - first_position) * position_steps /
                             (std::int64_t{2} * velocity_steps * physics::ticks_per_second);
  }
  if (i >= first_rotation && i < past_rotation) {
    // A small turn about z adds to w, x, y and z in step with -z, -y, x and w.
    const std::size_t part = i - first_rotation;
    const std::int64_t partner =
        std::int64_t{baseline[past_rotation - 1 - part]} * (part < 2 ? -1 : 1);
    return baseline[i] +
           std::clamp<std::int64_t>(partner * travel(yaw_rate) /
                                        (std::int64_t{4} * spin_steps * physics::ticks_per_second),
                                    -rotation_steps, rotation_steps);
  }
  return baseline[i];
}

}  // namespace

RoundedRacer round_racer(const race::Race& race, int racer) {
  const race::Standing& standing = race.standing(racer);
  const physics::BodyState& state = race.state(racer);
  RoundedRacer rounded{};
  FigureWriter figure(rounded);
  motion_figures(state, figure);
  figure((state.ghost ? ghost_flag : 0) | (standing.out() ? out_flag : 0));
  figure(standing.position);
  figure(standing.laps);
  race.body(racer).write_rounded(figure);
  for (std::int32_t& each : rounded) {
    each = std::clamp(each, -largest_rounded, largest_rounded);
  }
  return rounded;
}

OtherRacer unround_racer(const RoundedRacer& rounded, const race::Race& race, int racer) {
  OtherRacer other{.racer = racer, .body = *race.settings().car_of(racer).body};
  physics::BodyState& state = other.body->state();
  FigureReader figure(rounded);
  unsigned flags = 0;
  motion_figures(state, figure);
  figure(flags);
  figure(other.position);
  figure(other.laps_done);
  if (other.position < 0 || other.position > race::max_racers || other.laps_done < 0 ||
      other.laps_done > race::max_laps_driven) {
    throw Error("the snapshot holds an impossible place in the race");
  }
  other.out = (flags & out_flag) != 0;
  state.ghost = (flags & ghost_flag) != 0;
  state.pose.rotation = glm::normalize(state.pose.rotation);
  other.body->read_rounded(figure);
  return other;
}

void write_racer(const RoundedRacer& racer, const RoundedRacer& baseline, int ticks,
                 BitWriter& write) {
  for (std::size_t i = 0; i < racer.size(); ++i) {
    write.integer(static_cast<std::int32_t>(racer[i] - expected(racer, baseline, ticks, i)),
                  usual_bits[i]);
  }
}

RoundedRacer read_racer(const RoundedRacer& baseline, int ticks, BitReader& read) {
  RoundedRacer racer{};
  for (std::size_t i = 0; i < racer.size(); ++i) {
    const std::int64_t figure = read.integer(usual_bits[i]) + expected(racer, baseline, ticks, i);
    if (std::abs(figure) > largest_rounded) {
      throw Error("the snapshot holds a figure that is out of range");
    }
    racer[i] = static_cast<std::int32_t>(figure);
  }
  return racer;
}

}  // namespace hairpin::wire
