#include "core/replay/sample_hints.hpp"

namespace hairpin::replay {
namespace {

constexpr std::size_t rotation_channel = 3;
constexpr std::size_t last_rotation_channel = 6;
constexpr std::size_t speed_channel = 7;
constexpr std::size_t steer_channel = 8;
constexpr std::size_t throttle_channel = 9;
constexpr std::size_t brake_channel = 10;
constexpr std::size_t rpm_channel = 11;

/// Small enough that a sum of squares is exact as a double, so every system gets the same root.
std::int64_t bounded(std::int64_t number) {
  return std::clamp<std::int64_t>(number, -(1 << 24), 1 << 24);
}

std::int64_t square_of(std::int64_t number) {
  return bounded(number) * bounded(number);
}

std::int64_t root_of(std::int64_t square) {
  return static_cast<std::int64_t>(std::sqrt(std::max(static_cast<double>(square), 0.0)));
}

/// A rotation is a quaternion of length 1.
std::int64_t rest_of_rotation(const Readings& now, const Readings& last) {
  std::int64_t square = square_of(rotation_steps);
  for (std::size_t channel = rotation_channel; channel < last_rotation_channel; ++channel) {
    square -= square_of(now[channel]);
  }
  return last[last_rotation_channel] < 0 ? -root_of(square) : root_of(square);
}

/// Tenths of a millimetre in a frame are millimetres a second. That is the mean speed, which is
/// about halfway between the last and this.
std::int64_t speed_from_distance(const Readings& now, const Readings& last) {
  std::int64_t square = 0;
  for (std::size_t axis = 0; axis < rotation_channel; ++axis) {
    square += square_of(std::int64_t{now[axis]} - last[axis]);
  }
  return 2 * root_of(square) - last[speed_channel];
}

std::int64_t rpm_in_the_same_gear(const Readings& now, const Readings& last) {
  return bounded(nearest_grains(bounded(last[rpm_channel]) * now[speed_channel],
                                std::max(last[speed_channel], 1)));
}

std::int64_t pedal_reading(std::int64_t control) {
  return nearest_grains(32 * control, 255);
}

}  // namespace

std::int64_t SampleHints::hint(std::size_t channel, const Readings& now,
                               const physics::PackedControls& controls, std::int64_t grain) const {
  switch (channel) {
    case last_rotation_channel:
      return nearest_grains(rest_of_rotation(now, last_), grain);
    case speed_channel:
      return nearest_grains(speed_from_distance(now, last_), grain);
    case steer_channel:
      return bounded(
          nearest_grains(first_axis(controls) * steer_by_axis_, (axis_squared_ + 1) * grain));
    case throttle_channel:
      return nearest_grains(pedal_reading(controls.bytes[2]), grain);
    case brake_channel:
      return nearest_grains(pedal_reading(controls.bytes[3]), grain);
    case rpm_channel:
      return nearest_grains(rpm_in_the_same_gear(now, last_), grain);
    default:
      return 0;
  }
}

void SampleHints::learn(const Readings& readings, const physics::PackedControls& controls) {
  const std::int64_t axis = first_axis(controls);
  steer_by_axis_ = steer_by_axis_ * 3 / 4 + bounded(readings[steer_channel]) * axis;
  axis_squared_ = axis_squared_ * 3 / 4 + axis * axis;
  last_ = readings;
}

}  // namespace hairpin::replay
