#include "client/audio/race_sounds.hpp"

#include "client/audio/country_sounds.hpp"

namespace hairpin::audio {
namespace {

using track::Surface;

/// A car's file does not say, so it goes by what the car is like.
int cylinders_of(const sim::CarSettings& car) {
  if (car.mass > 1500) {
    return 8;
  }
  return car.axles[0].drive_share > 0 ? 4 : 6;
}

bool is_soft(Surface surface) {
  return surface == Surface::grass || surface == Surface::dirt || surface >= Surface::sand;
}

float nearest_rival(const netcode::RaceView& view, int racer) {
  float nearest = std::numeric_limits<float>::infinity();
  for (const netcode::RacerView& other : view.racers) {
    if (&other != &view.racers[racer] && !other.faint) {
      nearest = std::min(
          nearest, glm::distance(other.car.pose.position, view.racers[racer].car.pose.position));
    }
  }
  return nearest;
}

void hold_tyres(Mixer& mixer, int owner, const netcode::RacerView& racer, float wetness,
                const Cue& base) {
  const float speed = racer.car.speed();
  const float pace = std::min(speed / 35, 1.0F);
  std::map<std::string, float> gains;
  for (const sim::WheelReading& wheel : racer.readings.wheels) {
    if (wheel.load > 0) {
      const float slide = glm::smoothstep(0.95F, 2.2F, wheel.slip) * std::min(speed / 6, 1.0F);
      const bool soft = is_soft(wheel.surface);
      gains[rolling_sound(wheel.surface)] +=
          pace * (wheel.surface == Surface::asphalt ? 0.06F : 0.2F);
      gains[soft ? "scrabble" : "squeal"] += 0.13F * slide * (soft ? 1 : 1 - 0.75F * wetness);
      gains["spray"] += soft ? 0 : 0.07F * pace * wetness;
    }
  }
  for (const auto& [sound, gain] : gains) {
    Cue cue = base;
    cue.sound = sound;
    cue.gain *= gain;
    cue.pitch *= sound == "squeal" ? 0.9F + 0.2F * pace : 0.6F + speed / 70;
    cue.range = 120;
    mixer.hold(owner, cue);
  }
}

}  // namespace

std::array<float, layer_count> music_for(const netcode::RaceView& view, bool last_lap) {
  constexpr float close_fight = 14;  // m
  if (view.seconds < 0 || view.own().standing.out()) {
    return {0.6F, view.seconds < 0 ? 0 : 0.7F, 0, 0};
  }
  return {0.6F, 0.8F, 1, last_lap || nearest_rival(view, view.seat) < close_fight ? 0.7F : 0};
}

void play_impact(Mixer& mixer, std::array<Material, 2> materials, float kilograms, float speed,
                 Vec3 position) {
  constexpr float usual_mass = 1300;       // kg
  constexpr float loudest_joules = 150e3;  // The usual mass at 15 m/s.
  const float gain = std::min(std::cbrt(0.5F * kilograms * square(speed) / loudest_joules), 1.0F);
  for (const Material material : materials) {
    mixer.play({.sound = impact_sound(material),
                .gain = 0.6F * gain,
                .pitch = std::clamp(std::cbrt(usual_mass / kilograms), 0.6F, 2.5F),
                .position = position,
                .near = 8,
                .priority = 2});
  }
}

void hold_emitters(Mixer& mixer, std::span<const track::Emitter> emitters, Vec3 listener) {
  for (int index = 0; index < std::ssize(emitters); ++index) {
    const track::Emitter& each = emitters[index];
    if (glm::distance(each.position, listener) < each.range) {
      mixer.hold(index + 1, {.sound = ambient_sound(each.sound),
                             .bus = Bus::surroundings,
                             .gain = 0.2F,
                             .position = each.position,
                             .near = each.range / 5,
                             .range = each.range,
                             .priority = 0.5F});
    }
  }
}

RaceSounds::RaceSounds(const rules::RaceSettings& settings)
    : snowing_(settings.weather == rules::Weather::snow) {
  for (const rules::Entrant& entrant : settings.entrants) {
    const sim::CarSettings car = sim::parse_car(settings.cars[entrant.car]);
    cars_.push_back({car, cylinders_of(car)});
  }
}

void RaceSounds::hold_engine(Mixer& mixer, int racer, const sim::CarState& state, Cue cue) const {
  const Car& car = cars_[racer];
  if (car.settings.fleet() != sim::Fleet::road) {
    const float turning = std::min(std::abs(state.forward_speed()) / 10, 1.5F);
    cue.sound = "motor";
    cue.bus = Bus::engines;
    cue.gain *= car.settings.has_wheels() ? 0.12F * (turning + state.controls.throttle()) : 0;
    cue.pitch *= 0.5F + 1.8F * turning;
    cue.near /= 3;
    mixer.hold(racer, cue);
    return;
  }
  const float load = state.shift_ticks > 0 ? 0 : state.controls.throttle();
  const float gain = cue.gain * (0.6F + 0.4F * state.rpm / car.settings.engine.limit_rpm);
  cue.bus = Bus::engines;
  cue.pitch *= state.rpm / engine_wave_rpm;
  for (const bool under_load : {false, true}) {
    cue.sound = engine_sound(car.cylinders, under_load);
    cue.gain = gain * (under_load ? 0.5F * load : 0.22F * (1 - load));
    mixer.hold(racer, cue);
  }
}

void RaceSounds::listen_for_hits(Mixer& mixer, const netcode::RaceView& view, int racer) {
  constexpr float reach_of_a_car = 5.2F;  // m between centres
  constexpr double echo = 0.3;            // s in which only a much harder hit is another
  constexpr float hard_landing = 3;       // m/s
  Car& car = cars_[racer];
  const sim::CarState& state = view.racers[racer].car;
  const sim::CarReadings& readings = view.racers[racer].readings;
  const float falling = std::max(-glm::dot(state.velocity, state.pose.up()), 0.0F);
  const float landing = std::exchange(car.falling, falling) - falling;
  const float speed = std::max(readings.impact_speed, landing > hard_landing ? landing : 0);
  if (speed < 0.7F || (std::abs(view.seconds - car.hit_at) < echo && speed < 2 * car.hit_speed)) {
    return;
  }
  car.hit_at = view.seconds;
  car.hit_speed = speed;
  Material other =
      nearest_rival(view, racer) < reach_of_a_car ? Material::bodywork : Material::barrier;
  other = readings.impact_material ? sound_of(*readings.impact_material) : other;
  if (speed > readings.impact_speed) {
    other = is_soft(readings.wheels[0].surface) ? Material::soil : Material::stone;
  }
  // A model would be too faint to hear at its own mass.
  play_impact(mixer, {car.settings.has_wheels() ? Material::bodywork : Material::soil, other},
              std::max(car.settings.mass, 200.0F), speed, state.pose.position);
}

void RaceSounds::announce(Mixer& mixer, const netcode::RaceView& view) const {
  const rules::Standing& own = view.own().standing;
  const double before = last_seconds_.value_or(view.seconds);
  const auto chime = [&](const char* sound) {
    mixer.play({.sound = sound, .gain = 0.35F, .priority = 9});
  };
  if (view.seconds <= before || view.seconds > before + 2) {
    return;  // A replay has been wound.
  }
  if (before < 0 && (std::floor(before) < std::floor(view.seconds) || before <= -3)) {
    chime(view.seconds >= 0 ? "go" : "count");
  } else if (own.finished() && own.lap_start_ms == 0 && !was_finished_) {
    chime("finish");  // By the clock.
  } else if (own.lap_start_ms > last_lap_start_ms_ && own.lap_start_ms >= 1000 * (before - 1)) {
    chime(own.finished() ? "finish" : "lap");
  }
}

void RaceSounds::update(Mixer& mixer, const netcode::RaceView& view, const Ears& ears, float pace) {
  for (int racer = 0; racer < std::ssize(cars_); ++racer) {
    const sim::CarState& state = view.racers.at(racer).car;
    const Cue base{.sound = {},
                   .pitch = std::sqrt(pace),
                   .position = state.pose.to_world(0.6F * x_axis),
                   .velocity = state.velocity * std::min(pace, 1.0F),
                   .near = racer == view.seat ? 9.0F : 5.0F,
                   .priority = racer == view.seat ? 20.0F : 1.0F};
    hold_engine(mixer, racer, state, base);
    hold_tyres(mixer, racer, view.racers[racer], view.wetness, base);
    listen_for_hits(mixer, view, racer);
  }
  const float rush = std::min(glm::length(ears.velocity) / 70, 1.0F);
  mixer.hold(0, {ambient_sound(track::Ambience::wind), Bus::surroundings,
                 0.02F + 0.3F * square(rush) + (snowing_ ? 0.1F * view.wetness : 0), 0.8F + rush});
  mixer.hold(0, {"rain", Bus::surroundings, snowing_ ? 0 : 0.2F * view.wetness});
  announce(mixer, view);
  last_seconds_ = view.seconds;
  was_finished_ = view.own().standing.finished();
  last_lap_start_ms_ = view.own().standing.lap_start_ms;
}

}  // namespace hairpin::audio
