#include "client/input/forces.hpp"

namespace hairpin::input {
namespace {

/// By surface.
constexpr std::array<float, track::surface_traits.size()> roughness{0,     0.55F, 0.2F,  0.3F,
                                                                    0.45F, 0.2F,  0.08F, 0.25F};

}  // namespace

Forces Forces::clamped(float strength) const {
  const auto within = [&](float value, float low) {
    return std::isnan(value) ? 0 : std::clamp(value, low, 1.0F) * std::clamp(strength, 0.0F, 1.0F);
  };
  return {within(wheel, -1), within(thump, 0), within(buzz, 0)};
}

Forces forces_of(const sim::CarSettings& settings, const sim::CarState& car,
                 const sim::CarReadings& readings) {
  if (settings.fighter) {
    return {};
  }
  if (settings.board) {
    const sim::WheelReading& edge = readings.wheels.front();
    const float pace = edge.load > 0 ? glm::smoothstep(1.0F, 20.0F, car.speed()) : 0;
    return Forces{-0.4F * pace * car.steer_angle, readings.impact_speed / 6,
                  0.5F * pace * glm::smoothstep(1.0F, 2.5F, edge.slip)}
        .clamped();
  }
  const sim::AxleSettings& front = settings.axles[0];
  const Vec3 travel =
      car.velocity + glm::cross(car.angular_velocity, car.pose.forward() * front.position);
  const float slip = (std::atan2(glm::dot(travel, car.pose.left()),
                                 std::abs(glm::dot(travel, car.pose.forward()))) -
                      car.steer_angle) /
                     front.tyre.peak_slip_angle;
  const float trail = glm::mix(1.0F, 0.45F, glm::smoothstep(0.8F, 2.5F, std::abs(slip)));
  const float pace = glm::smoothstep(1.0F, 10.0F, car.speed());

  Forces forces;
  for (int wheel = 0; wheel < sim::wheel_count; ++wheel) {
    const sim::WheelReading& reading = readings.wheels.at(wheel);
    const float load = reading.load / settings.rest_load(wheel);
    if (wheel < 2) {
      forces.wheel += 0.33F * pace * load * track::traits(reading.surface).grip * trail *
                      std::tanh(1.5F * slip);
    }
    if (load > 0) {
      forces.thump =
          std::max(forces.thump, pace * roughness.at(static_cast<std::size_t>(reading.surface)));
      forces.buzz = std::max(forces.buzz, 0.5F * pace * glm::smoothstep(1.0F, 2.5F, reading.slip));
    }
  }
  forces.thump += readings.impact_speed / 6;
  return forces.clamped();
}

}  // namespace hairpin::input
