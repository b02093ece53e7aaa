#include "client/scenery/race_effects.hpp"

namespace hairpin::scenery {
namespace {

using track::Surface;

constexpr float longest_step = 1.0F / 20;  // s
constexpr float longest_catch_up = 0.5F;   // s
constexpr float effect_reach = 110;        // m from the camera
constexpr float burning_damage = 0.8F;
constexpr Vec3 headlight_colour{0.92F, 0.95F, 1};
constexpr Vec3 tail_colour{1, 0.02F, 0.01F};
constexpr Vec3 flame_colour{1, 0.42F, 0.1F};

/// A point of a car's body, by shares of its half length and half width, and metres off the road at
/// full size.
Vec3 on_body(const sim::CarState& state, const sim::CarSettings& car, Vec3 at) {
  return state.pose.to_world({car.body_centre().x + at.x * car.size.x / 2, at.y * car.size.y / 2,
                              at.z * car.scale - car.mass_height});
}

float floor_of(const Scenery& scenery, Vec3 point) {
  // Looked for from above, since a fast drop may already have gone through a bridge.
  const float ground = scenery.track->ground_below(point + 2.0F * z_axis, -1.8F).height;
  return std::max(ground, scenery.lakes.level_near(point).value_or(ground));
}

}  // namespace

float braking_of(const sim::CarState& car) {
  return std::min(4 * (car.gear < 0 ? car.controls.throttle() : car.controls.brake()), 1.0F);
}

RaceEffects::RaceEffects(const Scenery& scenery, const rules::RaceSettings& settings)
    : scenery_(scenery),
      time_(settings.options.time),
      snowing_(settings.weather == rules::Weather::snow),
      is_duel_(settings.mode == rules::duel_mode),
      daylight_(light_at(0)),
      particles_(shipped_particle_kinds(), [&scenery](Vec3 at) { return floor_of(scenery, at); }) {
  for (const rules::Entrant& entrant : settings.entrants) {
    cars_.push_back(sim::parse_car(settings.cars[entrant.car]));
  }
  if (scenery.track->is_open_country() || !scenery.track->furniture.kinds.empty()) {
    country_.emplace(*scenery.track, settings);
  }
  if (is_duel_) {
    duel_.emplace(*scenery.track, settings);
  }
}

Daylight RaceEffects::light_at(float wetness) const {
  if (is_duel_) {
    Daylight night = daylight_at({21 * 60}, wetness);
    night.haze = 1.0F / 45;
    return night;
  }
  return scenery_.track->terrain.climate == track::Climate::indoor ? indoor_light()
                                                                   : daylight_at(time_, wetness);
}

void RaceEffects::advance(const netcode::RaceView& view, Vec3 eye, float seconds, float density) {
  if (seconds > 0 && eye_) {
    const Vec3 velocity = (eye - *eye_) / seconds;
    eye_velocity_ = glm::length(velocity) < 150 ? velocity : Vec3(0);
  }
  if (view.seconds < std::exchange(race_seconds_, view.seconds) - 1) {
    skid_marks_ = {};  // A replay has been wound back.
  }
  eye_ = eye;
  density_ = density;
  daylight_ = light_at(view.wetness);
  // In steps, so that a slow frame leaves the same trails as several quick ones.
  seconds = std::min(seconds, longest_catch_up);
  const auto steps = static_cast<int>(std::ceil(seconds / longest_step));
  for (int left = steps - 1; left >= 0; --left) {
    const float each = seconds / static_cast<float>(steps);
    step(view, each, each * static_cast<float>(left));
  }

  if (country_) {
    country_->advance(view, eye, seconds, density, particles_, skid_marks_);
  }

  lights_.clear();
  glows_.clear();
  for (Light lamp : daylight_.lamps > 0.2F ? scenery_.lamps : std::vector<Light>()) {
    lamp.colour *= daylight_.lamps;
    lights_.push_back(lamp);
    add_glow(lamp.position, 1.6F + 0.004F * glm::distance(lamp.position, eye),
             1.3F * daylight_.lamps * lamp.colour / lamp.colour.r);
  }
  for (const Vec3 fire : scenery_.fires) {
    light_fire(fire, true);
  }
  if (duel_) {
    duel_->advance(view, eye, seconds, density, particles_);
    for (const Light& visor : duel_->visors()) {
      lights_.push_back(visor);
      add_glow(visor.position, 0.3F, 0.7F * visor.colour);
    }
  }
  for (std::size_t racer = 0; racer < view.racers.size(); ++racer) {
    if (cars_[racer].fleet() == sim::Fleet::road) {
      light_car(view.racers[racer], cars_[racer]);
    }
  }
}

/// `behind` is how long before the view this step ends.
void RaceEffects::step(const netcode::RaceView& view, float seconds, float behind) {
  clock_ += seconds;
  particles_.advance(seconds,
                     scenery_.track->terrain.climate == track::Climate::indoor ? Vec3(0) : wind);
  for (int racer = 0; racer < std::ssize(view.racers); ++racer) {
    if (!cars_[racer].has_wheels()) {
      continue;
    }
    for (int wheel = 0; wheel < sim::wheel_count; ++wheel) {
      follow_wheel(view, racer, wheel, seconds, behind);
    }
    follow_body(view.racers[racer], cars_[racer], seconds);
  }
  for (const Vec3 fire : scenery_.fires) {
    burn(fire, Vec3(0), seconds, fire_scale());
  }
  for (const track::Plume& plume : scenery_.track->furniture.plumes) {
    constexpr float seen_within = 400;  // m, for one of the usual size
    if (glm::distance(plume.position, *eye_) < seen_within * plume.scale) {
      particles_.emit(track::plume_names.at(static_cast<std::size_t>(plume.kind)),
                      plume.rate * seconds * density_, plume.position, plume.position,
                      2 * plume.scale * z_axis, plume.scale);
    }
  }
  precipitate(view.wetness, seconds);
}

void RaceEffects::follow_wheel(const netcode::RaceView& view, int racer, int wheel, float seconds,
                               float behind) {
  const sim::CarState& car = view.racers[racer].car;
  const sim::WheelReading& reading = view.racers[racer].readings.wheels.at(wheel);
  const sim::CarSettings& settings = cars_[racer];
  const Vec3 contact = car.pose.to_world(settings.hub(wheel) +
                                         (reading.compression - settings.wheel_radius) * z_axis);
  const bool dirt = reading.surface == Surface::dirt || reading.surface == Surface::sand;
  const bool loose = dirt || reading.surface == Surface::grass;
  const float slide = reading.load > 0 ? glm::smoothstep(1.25F, 2.6F, reading.slip) : 0;
  const float pace = reading.load > 0 ? std::min(car.speed() / 25, 1.0F) : 0;
  if (behind == 0) {
    skid_marks_.follow(racer * sim::wheel_count + wheel, contact, car.pose.left(),
                       loose && pace > 0 ? 0.4F : 0.7F * slide * (1 - 0.7F * view.wetness),
                       0.16F * std::max(settings.scale, 0.25F));
  }
  const float range = glm::distance(contact, eye_.value_or(contact));
  const Vec3 at = contact + 0.15F * settings.scale * z_axis - car.velocity * behind;
  const auto emit = [&](std::string_view kind, float rate, float carried, float thrown_up) {
    particles_.emit(kind,
                    rate * seconds * density_ * (1 - glm::smoothstep(25.0F, effect_reach, range)),
                    at - car.velocity * seconds, at,
                    carried * car.velocity + thrown_up * settings.scale * z_axis, settings.scale);
  };
  if (scenery_.lakes.level_near(contact).value_or(contact.z) > contact.z) {
    emit("splash", 60 * std::min(car.speed() / 12, 1.0F), 0.5F, 4);
  } else if (loose) {
    emit("dust", (dirt ? 22.0F : 3.0F) * std::max(pace, slide) * (1 - view.wetness), 0.3F, 0.8F);
    emit(dirt ? "stones" : "clippings", 25 * std::max(pace, slide), 0.4F, 3);
  } else {
    emit("tyre_smoke", 30 * slide * (1 - view.wetness), 0.3F, 0.4F);
    emit("spray", (wheel < 2 ? 6.0F : 24.0F) * pace * view.wetness, 0.65F, 1.5F);
  }
}

void RaceEffects::follow_body(const netcode::RacerView& racer, const sim::CarSettings& car,
                              float seconds) {
  const sim::CarState& state = racer.car;
  if (glm::distance(state.pose.position, eye_.value_or(Vec3(0))) > effect_reach) {
    return;
  }
  for (const float side : {-0.5F, 0.5F}) {
    if (car.scale < 1) {
      break;  // A model is electric.
    }
    const Vec3 pipe = on_body(state, car, {-1.02F, side, car.clearance + 0.23F});
    const Vec3 blown = state.velocity - 2.0F * state.pose.forward();
    const float idling = 1 - glm::smoothstep(3.0F, 12.0F, state.speed());
    particles_.emit("exhaust", seconds * density_ * idling * (5 + 9 * state.controls.throttle()),
                    pipe, pipe, blown);
    particles_.emit("backfire", state.shift_ticks > 0 ? 50 * seconds : 0, pipe, pipe, blown);
  }
  if (racer.readings.impact_speed > 0.3F && car.scale == 1) {
    const float side = racer.readings.place ? std::copysign(1.0F, racer.readings.place->offset) : 0;
    particles_.emit("sparks", seconds * std::min(250 + 120 * racer.readings.impact_speed, 1200.0F),
                    on_body(state, car, {0.9F, side, 0.3F}),
                    on_body(state, car, {-0.6F, side, 0.3F}),
                    0.7F * state.velocity + 1.5F * z_axis);
  }
  const Vec3 bonnet = on_body(state, car, {0.6F, 0, 0.8F});
  if (state.damage > burning_damage) {
    const float size = (racer.status.wrecked_at > 0 ? 2.0F : 1.0F) * std::pow(car.scale, 0.75F);
    burn(bonnet, 0.8F * state.velocity, seconds, size);
  } else if (state.damage > 0.5F) {
    particles_.emit("smoke", 10 * state.damage * seconds * density_, bonnet, bonnet,
                    0.6F * state.velocity, car.scale);
  }
}

void RaceEffects::burn(Vec3 at, Vec3 velocity, float seconds, float scale) {
  if (glm::distance(at, eye_.value_or(at)) < 2 * effect_reach) {
    particles_.emit("fire", 30 * seconds, at, at + 0.2F * scale * z_axis, velocity, scale);
    particles_.emit("smoke", 6 * seconds * density_, at + scale * z_axis,
                    at + 1.4F * scale * z_axis, velocity + scale * z_axis, scale);
  }
}

/// Only about where the camera will be as it falls.
void RaceEffects::precipitate(float wetness, float seconds) {
  const Vec3 falling = wind - (snowing_ ? 2.2F : 11.0F) * z_axis;
  const float count = wetness * density_ * seconds * (snowing_ ? 1500.0F : 3000.0F);
  for (auto left = static_cast<int>(count + chance_.uniform()); eye_ && left > 0; --left) {
    Vec3 at = *eye_ + eye_velocity_ * chance_.uniform(0.2F, 0.9F);
    at.x += chance_.uniform(-17, 17);
    at.y += chance_.uniform(-17, 17);
    at.z += chance_.uniform(-1, 8);
    if (at.z > floor_of(scenery_, at)) {
      particles_.emit(snowing_ ? "snow" : "rain", 1, at, at, falling);
    }
  }
}

void RaceEffects::light_car(const netcode::RacerView& racer, const sim::CarSettings& car) {
  const sim::CarState& state = racer.car;
  if (state.damage > burning_damage) {
    light_fire(on_body(state, car, {0.6F, 0, 0.9F}), false);
  }
  const float dark = daylight_.lamps;
  if (dark <= 0) {
    return;
  }
  // One light stands for each pair.
  const Vec3 forward = state.pose.forward();
  lights_.push_back({on_body(state, car, {1.02F, 0, 0.75F}), 60, 480 * dark * headlight_colour,
                     glm::normalize(forward - 0.1F * state.pose.up()), 0.83F, false});
  const float red = dark * (0.3F + braking_of(state));
  const Vec3 toward_eye = eye_.value_or(Vec3(0)) - state.pose.position;
  if (const float range = glm::length(toward_eye); range < 40) {
    lights_.push_back({on_body(state, car, {-1.2F, 0, 0.6F}), 5,
                       3 * red * (1 - glm::smoothstep(28.0F, 40.0F, range)) * tail_colour, -z_axis,
                       -1, false, false});
  }
  const float ahead = glm::dot(forward, toward_eye) / (glm::length(toward_eye) + 0.01F);
  for (const float side : {-0.62F, 0.62F}) {
    if (ahead > 0) {
      add_glow(on_body(state, car, {1.02F, side, 0.62F}), 0.9F,
               2.5F * dark * square(ahead) * headlight_colour);
    } else {
      add_glow(on_body(state, car, {-1.08F, side, 0.75F}), 0.6F, -ahead * red * tail_colour);
    }
  }
}

void RaceEffects::light_fire(Vec3 at, bool fixed) {
  const float flicker = 0.7F + 0.6F * patchiness({9 * clock_, at.x + at.y});
  if (daylight_.lamps > 0) {
    lights_.push_back({at + 0.7F * fire_scale() * z_axis, 17,
                       55 * std::pow(fire_scale(), 1.5F) * flicker * daylight_.lamps * flame_colour,
                       -z_axis, -1, fixed});
    add_glow(at + 0.5F * fire_scale() * z_axis, 2 * std::sqrt(fire_scale()),
             0.4F * flicker * daylight_.lamps * flame_colour);
  }
}

void RaceEffects::add_glow(Vec3 at, float radius, Vec3 colour) {
  glows_.push_back({&particles_.kind("glow"), at, Vec3(0), 0, 0, radius, colour});
}

std::vector<Particle> RaceEffects::particles() const {
  std::vector<Particle> all = glows_;
  all.insert(all.end(), particles_.live().begin(), particles_.live().end());
  return all;
}

}  // namespace hairpin::scenery
