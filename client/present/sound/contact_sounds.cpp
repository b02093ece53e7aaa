#include "client/present/sound/contact_sounds.hpp"

namespace hairpin::present {
namespace {

using track::Surface;

bool is_soft(Surface surface) {
  return surface == Surface::grass || surface == Surface::dirt || surface >= Surface::sand;
}

void hold_rolling(audio::Mixer& mixer, int owner, const GroundContacts& contacts, float speed,
                  float wetness, const audio::Cue& base) {
  const float pace = std::min(speed / 35, 1.0F);
  std::map<std::string, float> gains;
  for (const GroundContact& contact : contacts) {
    if (contact.load > 0) {
      const float slide = glm::smoothstep(0.95F, 2.2F, contact.slip) * std::min(speed / 6, 1.0F);
      const bool soft = is_soft(contact.surface);
      gains[audio::rolling_sound(contact.surface)] +=
          pace * (contact.surface == Surface::asphalt ? 0.06F : 0.2F);
      gains[soft ? "scrabble" : "squeal"] += 0.13F * slide * (soft ? 1 : 1 - 0.75F * wetness);
      gains["spray"] += soft ? 0 : 0.07F * pace * wetness;
    }
  }
  for (const auto& [sound, gain] : gains) {
    audio::Cue cue = base;
    cue.sound = sound;
    cue.gain *= gain;
    cue.pitch *= sound == "squeal" ? 0.9F + 0.2F * pace : 0.6F + speed / 70;
    cue.range = 120;
    mixer.hold(owner, cue);
  }
}

}  // namespace

audio::Material sound_of(track::Material material) {
  constexpr std::array sounds{audio::Material::stone,   audio::Material::barrier,
                              audio::Material::wood,    audio::Material::card,
                              audio::Material::plastic, audio::Material::rubber};
  return sounds.at(static_cast<std::size_t>(material));
}

void play_impact(audio::Mixer& mixer, std::array<audio::Material, 2> materials, float kilograms,
                 float speed, Vec3 position) {
  constexpr float usual_mass = 1300;       // kg
  constexpr float loudest_joules = 150e3;  // The usual mass at 15 m/s.
  const float gain = std::min(std::cbrt(0.5F * kilograms * square(speed) / loudest_joules), 1.0F);
  for (const audio::Material material : materials) {
    mixer.play({.sound = audio::impact_sound(material),
                .gain = 0.6F * gain,
                .pitch = std::clamp(std::cbrt(usual_mass / kilograms), 0.6F, 2.5F),
                .position = position,
                .near = 8,
                .priority = 2});
  }
}

float nearest_rival(const netcode::RaceView& view, int racer) {
  float nearest = std::numeric_limits<float>::infinity();
  for (const netcode::RacerView& other : view.racers) {
    if (&other != &view.racers[racer] && !other.faint) {
      nearest = std::min(nearest, glm::distance(other.state().pose.position,
                                                view.racers[racer].state().pose.position));
    }
  }
  return nearest;
}

void ContactSounds::update(const SoundFrame& frame) {
  for (int racer = 0; racer < std::ssize(racers_); ++racer) {
    const netcode::RacerView& heard = frame.view.racers.at(racer);
    if (heard.status.absent) {
      continue;
    }
    hold_rolling(frame.mixer, racer, presenter_.ground_contacts(heard), heard.state().speed(),
                 frame.view.wetness, frame.cue_at(racer));
    if (!heard.faint) {
      listen_for_hits(frame.mixer, frame.view, racer);
    }
  }
}

void ContactSounds::listen_for_hits(audio::Mixer& mixer, const netcode::RaceView& view, int racer) {
  constexpr float reach_of_a_car = 5.2F;  // m between centres
  constexpr double echo = 0.3;            // s in which only a much harder hit is another
  constexpr float hard_landing = 3;       // m/s
  Racer& heard = racers_[racer];
  const physics::BodyState& state = view.racers[racer].state();
  const physics::BodyReadings& readings = view.racers[racer].readings();
  const float falling = std::max(-glm::dot(state.velocity, state.pose.up()), 0.0F);
  const float landing = std::exchange(heard.falling, falling) - falling;
  const float speed = std::max(readings.impact_speed, landing > hard_landing ? landing : 0);
  if (speed < 0.7F ||
      (std::abs(view.seconds - heard.hit_at) < echo && speed < 2 * heard.hit_speed)) {
    return;
  }
  heard.hit_at = view.seconds;
  heard.hit_speed = speed;
  audio::Material other = nearest_rival(view, racer) < reach_of_a_car ? audio::Material::bodywork
                                                                      : audio::Material::barrier;
  other = readings.impact_material ? sound_of(*readings.impact_material) : other;
  if (speed > readings.impact_speed) {
    other = is_soft(presenter_.ground_contacts(view.racers[racer]).front().surface)
                ? audio::Material::soil
                : audio::Material::stone;
  }
  // A model car would be too faint to hear at its own mass.
  play_impact(mixer, {own_, other}, std::max(view.racers[racer].body->settings().mass, 200.0F),
              speed, state.pose.position);
}

}  // namespace hairpin::present
