#include "core/replay/segment.hpp"

namespace hairpin::replay {
namespace {

/// Hands each figure of a sample to `channel`, with its steps for each unit. The order and the
/// steps are part of the format.
void transfer_sample(auto& sample, auto channel) {
  for (int axis = 0; axis < 3; ++axis) {
    channel(sample.position[axis], 10'000);
  }
  channel(sample.rotation.w, 8192);
  channel(sample.rotation.x, 8192);
  channel(sample.rotation.y, 8192);
  channel(sample.rotation.z, 8192);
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

Sample from_readings(const Readings& readings) {
  Sample sample;
  std::size_t next = 0;
  transfer_sample(sample, [&]<class T>(T& value, double steps) {
    value = static_cast<T>(readings[next++] / steps);
  });
  return sample;
}

}  // namespace hairpin::replay
