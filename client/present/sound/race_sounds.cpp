#include "client/present/sound/race_sounds.hpp"

#include "client/present/presenters.hpp"
#include "client/present/sound/contact_sounds.hpp"
#include "client/present/sound/prop_sounds.hpp"

namespace hairpin::present {
namespace {

void hold_weather(const SoundFrame& frame, const audio::Listener& listener, bool snowing) {
  const float rush = std::min(glm::length(listener.velocity) / 70, 1.0F);
  frame.mixer.hold(
      0, {audio::ambient_sound(track::Ambience::wind), audio::Bus::surroundings,
          0.02F + 0.3F * square(rush) + (snowing ? 0.1F * frame.view.wetness : 0), 0.8F + rush});
  frame.mixer.hold(0, {"rain", audio::Bus::surroundings, snowing ? 0 : 0.2F * frame.view.wetness});
}

void chime_lights_and_laps(const SoundFrame& frame) {
  if (frame.last == nullptr || frame.view.seconds <= frame.last->seconds) {
    return;
  }
  const double now = frame.view.seconds;
  const double before = frame.last->seconds;
  const race::Standing& own = frame.view.own().standing;
  const race::Standing& earlier = frame.last->own().standing;
  if (before < 0 && (std::floor(before) < std::floor(now) || before <= -3)) {
    frame.mixer.play(chime(now >= 0 ? "go" : "count"));
  } else if (own.finished() && !earlier.finished() && frame.view.seat == frame.last->seat) {
    frame.mixer.play(chime("finish"));
  } else if (own.lap_start_ms > earlier.lap_start_ms && own.lap_start_ms >= 1000 * (before - 1)) {
    frame.mixer.play(chime(own.finished() ? "finish" : "lap"));
  }
}

}  // namespace

std::array<float, audio::layer_count> music_for(const netcode::RaceView& view, bool last_lap) {
  constexpr float close_fight = 14;  // m
  if (view.seconds < 0 || view.own().standing.out()) {
    return {0.6F, view.seconds < 0 ? 0 : 0.7F, 0, 0};
  }
  return {0.6F, 0.8F, 1, last_lap || nearest_rival(view, view.seat) < close_fight ? 0.7F : 0};
}

void hold_emitters(audio::Mixer& mixer, std::span<const track::SoundEmitter> emitters,
                   Vec3 listener) {
  for (int index = 0; index < std::ssize(emitters); ++index) {
    const track::SoundEmitter& each = emitters[index];
    if (glm::distance(each.position, listener) < each.range) {
      mixer.hold(index + 1, {.sound = audio::ambient_sound(each.sound),
                             .bus = audio::Bus::surroundings,
                             .gain = 0.2F,
                             .position = each.position,
                             .near = each.range / 5,
                             .range = each.range,
                             .priority = 0.5F});
    }
  }
}

audio::Waves synthesise_sounds() {
  audio::Waves waves = audio::synthesise_common_sounds();
  add_waves_of_every_mode(waves);
  return waves;
}

RaceSounds::RaceSounds(const Presenter& presenter)
    : presenter_(presenter), parts_(presenter.make_sounds()) {
  parts_.push_back(std::make_unique<PropSounds>(presenter.track()));
}

void RaceSounds::update(audio::Mixer& mixer, const netcode::RaceView& view,
                        const audio::Listener& listener, float pace) {
  constexpr double longest_frame = 2;  // s
  const bool runs_on =
      last_ && view.seconds >= last_->seconds && view.seconds < last_->seconds + longest_frame;
  const SoundFrame frame{mixer, view, runs_on ? &*last_ : nullptr, pace};
  for (const auto& part : parts_) {
    part->update(frame);
  }
  hold_weather(frame, listener, presenter_.settings().options.weather == race::Weather::snow);
  chime_lights_and_laps(frame);
  for (const race::RaceEvent& event : view.events) {
    if (const auto cue =
            frame.is_new(event) ? presenter_.announce(event, view).cue : std::nullopt) {
      mixer.play(*cue);
    }
  }
  last_ = view;
}

}  // namespace hairpin::present
