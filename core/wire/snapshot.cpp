#include "core/wire/snapshot.hpp"

#include <numeric>

#include "core/wire/channel.hpp"

namespace hairpin::wire {
namespace {

// Steps for each unit.
constexpr float position_steps = 256;
constexpr float rotation_steps = 4096;
constexpr float velocity_steps = 64;
constexpr float angle_steps = 256;
constexpr float rpm_steps = 1.0F / 64;

/// Hands each rounded figure of a car to `number`, for writing or for reading.
void transfer_rounded(auto& car, auto number) {
  for (int axis = 0; axis < 3; ++axis) {
    number(car.pose.position[axis], position_steps);
    number(car.velocity[axis], velocity_steps);
    number(car.angular_velocity[axis], velocity_steps);
  }
  for (int part = 0; part < 4; ++part) {
    number(car.pose.rotation[part], rotation_steps);
  }
  number(car.steer_angle, angle_steps);
  number(car.rpm, rpm_steps);
}

void write_other(const rules::Race& race, int racer, Vec3 origin, ByteWriter& write) {
  sim::CarState car = race.car(racer);
  car.pose.position -= origin;
  const rules::Standing& standing = race.standing(racer);
  const int flags = (car.ghost ? 0x40 : 0) | (standing.out() ? 0x80 : 0);
  write(static_cast<std::uint8_t>(racer | flags), standing.position, car.gear, car.controls);
  transfer_rounded(car, [&](float value, float steps) {
    write.varint(static_cast<std::int32_t>(std::lround(value * steps)));
  });
}

OtherRacer read_other(const rules::Race& race, Vec3 origin, ByteReader& read) {
  OtherRacer other;
  const auto racer_and_flags = read.read<std::uint8_t>();
  other.racer = racer_and_flags & 0x3F;
  other.car.ghost = (racer_and_flags & 0x40) != 0;
  other.finished = (racer_and_flags & 0x80) != 0;
  if (other.racer >= race.racer_count()) {
    throw Error("the snapshot names a racer who is not in the race");
  }
  sim::CarState& car = other.car;
  read(other.position, car.gear, car.controls);
  transfer_rounded(
      car, [&](float& value, float steps) { value = static_cast<float>(read.varint()) / steps; });
  car.pose.position += origin;
  car.pose.rotation = glm::normalize(car.pose.rotation);
  car.wheel_spin.fill(car.forward_speed() / race.car_settings(other.racer).wheel_radius);
  return other;
}

}  // namespace

void SnapshotWriter::write(const rules::Race& race, const SnapshotHeader& header, Bytes& message) {
  message.clear();
  ByteWriter write(message);
  write(header, race.car(seat_), race.standing(seat_));

  const Vec3 origin = race.car(seat_).pose.position;
  std::array<int, rules::max_racers> all{};
  const std::span order(all.data(), race.racer_count());
  std::iota(order.begin(), order.end(), 0);
  for (const int racer : order) {
    priorities_[racer] += 1 / (1 + glm::distance(race.car(racer).pose.position, origin) / 100);
  }
  std::ranges::sort(order, std::greater(), [&](int racer) { return priorities_[racer]; });
  for (const int racer : order) {
    const std::size_t before = message.size();
    if (racer != seat_) {
      write_other(race, racer, origin, write);
    }
    if (message.size() + seal_overhead > max_packet_bytes) {
      message.resize(before);
      return;
    }
    priorities_[racer] = 0;
  }
}

Snapshot read_snapshot(ByteView message, const rules::Race& race) {
  ByteReader read(message);
  Snapshot snapshot;
  read(snapshot.header, snapshot.car, snapshot.standing);
  if (snapshot.header.tick < 0 || snapshot.header.tick > snapshot.header.last_tick) {
    throw Error("the snapshot's tick is out of range");
  }
  while (!read.rest().empty()) {
    snapshot.others.push_back(read_other(race, snapshot.car.pose.position, read));
  }
  return snapshot;
}

}  // namespace hairpin::wire
