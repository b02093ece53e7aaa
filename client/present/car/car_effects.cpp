#include "client/present/car/car_effects.hpp"

#include "client/present/effects/fire.hpp"

namespace hairpin::present {
namespace {

using track::Surface;

constexpr float effect_reach = 110;  // m from the camera
constexpr float burning_damage = 0.8F;
constexpr Vec3 headlight_colour{0.92F, 0.95F, 1};
constexpr Vec3 tail_colour{1, 0.02F, 0.01F};

/// A point on a car's body. `at.x` and `at.y` are shares of its half length and half width, and
/// `at.z` is metres above the road at full size.
Vec3 on_body(const car::State& state, const car::Settings& car, Vec3 at) {
  return state.pose.to_world({car.body_centre().x + at.x * car.size.x / 2, at.y * car.size.y / 2,
                              at.z * car.scale - car.mass_height});
}

void follow_wheel(const SceneFrame& step, const car::Settings& settings, int racer, int wheel,
                  float behind) {
  const netcode::RaceView& view = step.view;
  const car::State& car = car_in(view.racers[racer]).state();
  const car::WheelReading& reading = car_in(view.racers[racer]).readings().wheels.at(wheel);
  const Vec3 contact = car.pose.to_world(settings.hub(wheel) +
                                         (reading.compression - settings.wheel_radius) * z_axis);
  const bool dirt = reading.surface == Surface::dirt || reading.surface == Surface::sand;
  const bool loose = dirt || reading.surface == Surface::grass;
  const float slide = reading.load > 0 ? glm::smoothstep(1.25F, 2.6F, reading.slip) : 0;
  const float pace = reading.load > 0 ? std::min(car.speed() / 25, 1.0F) : 0;
  if (behind == 0) {
    step.skid_marks.follow(racer * car::wheel_count + wheel, contact, car.pose.left(),
                           loose && pace > 0 ? 0.4F : 0.7F * slide * (1 - 0.7F * view.wetness),
                           0.16F * std::max(settings.scale, 0.25F));
  }
  const float range = glm::distance(contact, step.eye());
  const Vec3 at = contact + 0.15F * settings.scale * z_axis - car.velocity * behind;
  const auto emit = [&](std::string_view kind, float rate, float carried, float thrown_up) {
    step.particles.emit(
        kind,
        rate * step.seconds * step.density * (1 - glm::smoothstep(25.0F, effect_reach, range)),
        at - car.velocity * step.seconds, at,
        carried * car.velocity + thrown_up * settings.scale * z_axis, settings.scale);
  };
  if (step.scenery.lakes.level_near(contact).value_or(contact.z) > contact.z) {
    emit("splash", 60 * std::min(car.speed() / 12, 1.0F), 0.5F, 4);
  } else if (loose) {
    emit("dust", (dirt ? 22.0F : 3.0F) * std::max(pace, slide) * (1 - view.wetness), 0.3F, 0.8F);
    emit(dirt ? "stones" : "clippings", 25 * std::max(pace, slide), 0.4F, 3);
  } else {
    emit("tyre_smoke", 30 * slide * (1 - view.wetness), 0.3F, 0.4F);
    emit("spray", (wheel < 2 ? 6.0F : 24.0F) * pace * view.wetness, 0.65F, 1.5F);
  }
}

void follow_body(const SceneFrame& step, const netcode::RacerView& racer, const ShownCar& shown) {
  const car::Settings& car = shown.settings;
  const car::State& state = car_in(racer).state();
  if (glm::distance(state.pose.position, step.eye()) > effect_reach) {
    return;
  }
  for (const float side : {-0.5F, 0.5F}) {
    if (shown.is_electric()) {
      break;
    }
    const Vec3 pipe = on_body(state, car, {-1.02F, side, car.clearance + 0.23F});
    const Vec3 blown = state.velocity - 2.0F * state.pose.forward();
    const float idling = 1 - glm::smoothstep(3.0F, 12.0F, state.speed());
    step.particles.emit("exhaust",
                        step.seconds * step.density * idling * (5 + 9 * state.controls.throttle()),
                        pipe, pipe, blown);
    step.particles.emit("backfire", state.shift_ticks > 0 ? 50 * step.seconds : 0, pipe, pipe,
                        blown);
  }
  if (racer.readings().impact_speed > 0.3F && car.scale == 1) {
    const float side =
        racer.readings().place ? std::copysign(1.0F, racer.readings().place->offset) : 0;
    step.particles.emit(
        "sparks", step.seconds * std::min(250 + 120 * racer.readings().impact_speed, 1200.0F),
        on_body(state, car, {0.9F, side, 0.3F}), on_body(state, car, {-0.6F, side, 0.3F}),
        0.7F * state.velocity + 1.5F * z_axis);
  }
  const Vec3 bonnet = on_body(state, car, {0.6F, 0, 0.8F});
  if (state.damage > burning_damage) {
    const float size = (racer.status.wrecked_at > 0 ? 2.0F : 1.0F) * std::pow(car.scale, 0.75F);
    burn(step, bonnet, 0.8F * state.velocity, size);
  } else if (state.damage > 0.5F) {
    step.particles.emit("smoke", 10 * state.damage * step.seconds * step.density, bonnet, bonnet,
                        0.6F * state.velocity, car.scale);
  }
}

void light_car(const SceneFrame& frame, const netcode::RacerView& racer, const car::Settings& car) {
  const car::State& state = car_in(racer).state();
  if (state.damage > burning_damage) {
    light_fire(frame, on_body(state, car, {0.6F, 0, 0.9F}), 1, false);
  }
  const float dark = frame.scene.daylight.lamps;
  if (dark <= 0) {
    return;
  }
  // One light stands for each pair of lamps.
  const Vec3 forward = state.pose.forward();
  frame.scene.lights.push_back({on_body(state, car, {1.02F, 0, 0.75F}), 60,
                                480 * dark * headlight_colour,
                                glm::normalize(forward - 0.1F * state.pose.up()), 0.83F, false});
  const float red = dark * (0.3F + braking_of(state));
  const Vec3 toward_eye = frame.eye() - state.pose.position;
  if (const float range = glm::length(toward_eye); range < 40) {
    frame.scene.lights.push_back(
        {on_body(state, car, {-1.2F, 0, 0.6F}), 5,
         3 * red * (1 - glm::smoothstep(28.0F, 40.0F, range)) * tail_colour, -z_axis, -1, false,
         false});
  }
  const float ahead = glm::dot(forward, toward_eye) / (glm::length(toward_eye) + 0.01F);
  for (const float side : {-0.62F, 0.62F}) {
    if (ahead > 0) {
      frame.add_glow(on_body(state, car, {1.02F, side, 0.62F}), 0.9F,
                     2.5F * dark * square(ahead) * headlight_colour);
    } else {
      frame.add_glow(on_body(state, car, {-1.08F, side, 0.75F}), 0.6F, -ahead * red * tail_colour);
    }
  }
}

}  // namespace

float braking_of(const car::State& car) {
  return std::min(4 * (car.gear < 0 ? car.controls.throttle() : car.controls.brake()), 1.0F);
}

void CarEffects::leave_trails(const SceneFrame& step, float behind) {
  for (int racer = 0; racer < std::ssize(step.view.racers); ++racer) {
    // A ghost leaves no smoke and no marks.
    if (step.view.racers[racer].faint || step.view.racers[racer].status.absent) {
      continue;
    }
    for (int wheel = 0; wheel < car::wheel_count; ++wheel) {
      follow_wheel(step, cars_.of(racer).settings, racer, wheel, behind);
    }
    follow_body(step, step.view.racers[racer], cars_.of(racer));
  }
}

void CarEffects::show(const SceneFrame& frame) {
  for (std::size_t racer = 0; racer < frame.view.racers.size(); ++racer) {
    if (cars_.of(racer).has_lamps && !frame.view.racers[racer].status.absent) {
      light_car(frame, frame.view.racers[racer], cars_.of(racer).settings);
    }
  }
}

}  // namespace hairpin::present
