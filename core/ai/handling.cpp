#include "core/ai/handling.hpp"

namespace hairpin::ai {

float arc_to(Vec2 from, Vec2 heading, Vec2 to) {
  const Vec2 chord = to - from;
  return 2 * cross(heading, chord) / std::max(glm::dot(chord, chord), 1.0F);
}

Vec2 course_of(const physics::BodyState& car) {
  const Vec2 nose(car.pose.forward());
  return glm::normalize((car.forward_speed() > 0 ? Vec2(car.velocity) : Vec2(0)) + nose + 1e-6F);
}

float bend_toward(const physics::BodyState& car, Vec2 target) {
  const Vec2 position(car.pose.position);
  const Vec2 course = course_of(car);
  return glm::dot(course, target - position) < 0
             ? std::copysign(1.0F, cross(course, target - position))
             : arc_to(position, course, target);
}

car::Controls handle(const car::Settings& settings, const car::Performance& performance,
                     const car::State& car, float grip, Aim aim) {
  const float speed = car.forward_speed();
  const float rolling = std::max(speed, 3.0F);
  const car::Limits limits = performance.at(std::max(speed, 12.0F));

  const float tightest = 1.05F * grip * limits.lateral / square(rolling);
  const float bend = std::clamp(aim.bend, -tightest, tightest);

  // The front wheels point along their own path plus the slip that gives the wanted share of their
  // grip, so a slide is caught without a rule for it. Feedback on the yaw rate does the rest.
  const float front_slip = settings.axles[0].tyre.peak_slip_angle;
  const float sideways = glm::dot(car.velocity, car.pose.left());
  const float yaw_rate = glm::dot(car.angular_velocity, car.pose.up());
  const float front_path = maths::atan2(sideways + yaw_rate * settings.axles[0].position, rolling);
  const float used = std::abs(bend) / tightest;
  const float slip = std::copysign(front_slip * (1 - std::sqrt(1 - 0.97F * used)), bend) +
                     0.4F * (bend * rolling - yaw_rate);
  const float at_speed = front_path + std::clamp(slip, -1.15F * front_slip, 1.15F * front_slip);
  const float angle = glm::mix(maths::atan(settings.wheelbase() * bend), at_speed,
                               glm::smoothstep(5.0F, 12.0F, speed));

  car::Controls controls = car::Controls::assisted();
  controls.set(car::Button::steering_assist, false);
  controls.set_steer(angle / settings.steering_lock);
  float push = aim.acceleration + 4 * (aim.speed - speed);
  // Cornering comes first. A car that needs all its grip to turn, or more, waits or slows.
  if (const float needed = std::abs(aim.bend) / tightest; speed > 8) {
    push = std::min(
        push, std::max(2.5F * limits.lateral * (1.18F - needed), -0.3F * grip * limits.brake));
  }
  const float coasting = 0.3F + 4 * square(speed / performance.top_speed());  // m/s²
  if (aim.speed <= 0 && speed < 1) {
    controls.set(car::Button::handbrake, true);  // The brake pedal would select reverse.
  } else if (push > -coasting) {
    // The rear tyres that are sliding have no grip to spare for the engine.
    const float rear_slip = std::abs(sideways + yaw_rate * settings.axles[1].position) / rolling;
    const float traction =
        std::clamp(3 - 2 * rear_slip / settings.axles[1].tyre.peak_slip_angle, 0.15F, 1.0F);
    controls.set_throttle(std::min((push + coasting) / (limits.accelerate + coasting), traction));
  } else {
    controls.set_brake((-push - coasting) / limits.brake);
  }
  return controls;
}

}  // namespace hairpin::ai
