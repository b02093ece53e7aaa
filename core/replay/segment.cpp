#include "core/replay/segment.hpp"

namespace hairpin::replay {
namespace {

/// Hands each figure of a sample to `channel`, with its steps for each unit. The order and the
/// steps are part of the format.
void transfer_sample(auto& sample, auto channel) {
  for (int axis = 0; axis < 3; ++axis) {
    channel(sample.position[axis], 10'000);
  }
  channel(sample.rotation.w, rotation_steps);
  channel(sample.rotation.x, rotation_steps);
  channel(sample.rotation.y, rotation_steps);
  channel(sample.rotation.z, rotation_steps);
  channel(sample.speed, 1000);
  channel(sample.steer_angle, 256);
  channel(sample.throttle, 32);
  channel(sample.brake, 32);
  channel(sample.rpm, 0.05);
  channel(sample.gear, 1);
  channel(sample.lap, 1);
  channel(sample.place, 1);
  channel(sample.finished, 1);
}

}  // namespace

Readings to_readings(const Sample& sample) {
  Readings readings{};
  std::size_t next = 0;
  transfer_sample(sample, [&](double value, double steps) {
    readings[next++] = static_cast<std::int32_t>(std::llround(value * steps));
  });
  return readings;
}

Readings grain_of(Precision precision) {
  return precision == Precision::coarse
             ? Readings{50, 50, 50, 4, 4, 4, 4, 50, 1, 2, 2, 3, 1, 1, 1, 1}
             : Readings{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
}

Readings rounded(Readings readings, Precision precision) {
  std::ranges::transform(
      readings, grain_of(precision), readings.begin(), [](std::int32_t steps, std::int32_t grain) {
        const std::int32_t most = INT32_MAX - grain;
        return static_cast<std::int32_t>(nearest_grains(std::clamp(steps, -most, most), grain) *
                                         grain);
      });
  return readings;
}

Sample from_readings(const Readings& readings) {
  Sample sample;
  std::size_t next = 0;
  transfer_sample(sample, [&]<class T>(T& value, double steps) {
    value = static_cast<T>(readings[next++] / steps);
  });
  return sample;
}

}  // namespace hairpin::replay
