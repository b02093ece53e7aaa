#include "client/present/duel/duel_sounds.hpp"

#include "client/audio/synthesis.hpp"
#include "core/modes/duel/mode.hpp"
#include "core/modes/duel/state.hpp"

namespace hairpin::present {
namespace {

audio::Wave swish_wave() {
  Random random(12);
  audio::Filter whistle(900, 5);
  audio::Filter rush(350, 1);
  return audio::render_loop(1, [&](float /*seconds*/) {
    const float noise = random.uniform(-1, 1);
    return whistle.band(noise) + rush.band(noise);
  });
}

/// The partials of a free bar, each with a near twin for the other blade.
audio::Wave clang_wave() {
  Random random(13);
  return audio::normalised(audio::render(1.1F, [&](float seconds) {
    float sum = random.uniform(-1, 1) * std::exp(-120 * seconds);
    for (const float ratio : {1.0F, 2.756F, 5.404F, 8.933F}) {
      sum += (audio::tone(610 * ratio, seconds) + audio::tone(647 * ratio, seconds)) *
             std::exp(-(4 + ratio) * seconds) / (1 + 0.3F * ratio);
    }
    return sum * std::min(2000 * seconds, 1.0F) * (1 - seconds / 1.1F);
  }));
}

void sound_blow(audio::Mixer& mixer, const race::RaceEvent& event, const netcode::RaceView& view) {
  const Vec3 at = glm::mix(view.racers.front().state().pose.position,
                           view.racers.back().state().pose.position, 0.5F);
  const auto value = static_cast<float>(event.value);
  if (event.kind == duel::parry_event) {
    mixer.play({.sound = "clang",
                .gain = std::clamp(value / 2500, 0.2F, 0.7F),
                .pitch = 0.92F + 0.04F * static_cast<float>(event.tick % 5),
                .position = at,
                .priority = 9});
  } else if (event.kind == duel::hit_event) {
    for (const audio::Material each : {audio::Material::bodywork, audio::Material::soil}) {
      mixer.play({.sound = audio::impact_sound(each),
                  .gain = std::clamp(value / duel::limbs_kept / 60, 0.15F, 0.6F),
                  .pitch = 1.5F,
                  .position = at,
                  .priority = 9});
    }
  } else if (event.kind == duel::round_won_event) {
    mixer.play(chime(event.racer == view.seat ? "trick" : "mishap"));
  }
}

}  // namespace

void add_duel_waves(audio::Waves& waves) {
  waves["swish"] = swish_wave();
  waves["clang"] = clang_wave();
}

void DuelSounds::update(const SoundFrame& frame) {
  constexpr float loudest = 20;  // m/s
  const netcode::RaceView& view = frame.view;
  const netcode::RaceView* last = frame.last;
  if (last == nullptr || view.seconds <= last->seconds) {
    return;
  }
  const auto& now = view.mode<duel::State>();
  const auto& before = last->mode<duel::State>();
  for (int racer = 0; racer < std::ssize(view.racers); ++racer) {
    const Vec3 point = now.fighters.at(racer).blade.point();
    const float speed = glm::distance(point, before.fighters.at(racer).blade.point()) /
                        static_cast<float>(view.seconds - last->seconds);
    const float share = std::min(speed / loudest, 1.0F);
    frame.mixer.hold(racer, {.sound = "swish",
                             .gain = 0.7F * square(share),
                             .pitch = 0.5F + share,
                             .position = view.racers[racer].state().pose.to_world(point),
                             .priority = 5});
  }
  for (const race::RaceEvent& event : view.events) {
    if (frame.is_new(event)) {
      sound_blow(frame.mixer, event, view);
    }
  }
  if (now.bout.round > 1 && now.bout.is_on(view.tick()) && !before.bout.is_on(last->tick())) {
    frame.mixer.play(chime("go"));
  }
}

}  // namespace hairpin::present
