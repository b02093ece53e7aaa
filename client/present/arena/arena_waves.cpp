#include "client/present/arena/arena_waves.hpp"

#include "client/audio/synthesis.hpp"
#include "core/modes/arena/powers.hpp"

namespace hairpin::present {
namespace {

/// A tone that slides: `hertz` gives its pitch at each time. `noise` is the share of filtered
/// noise.
audio::Wave glide(float length, float noise, auto hertz) {
  Random random(9);
  audio::Filter rush(500, 2);
  float phase = 0;
  return audio::normalised(audio::render(length, [&](float seconds) {
    phase += hertz(seconds) / audio::sample_rate;
    rush.tune(3 * hertz(seconds));
    return ((1 - noise) * (audio::tone(1, phase) + 0.3F * audio::tone(2, phase)) +
            3 * noise * rush.band(random.uniform(-1, 1))) *
           std::min(200 * seconds, 1.0F) * square(1 - seconds / length);
  }));
}

audio::Wave power_wave(arena::Power power) {
  switch (power) {
    case arena::Power::nitro:
      return glide(1.1F, 0.7F, [](float seconds) { return 150 + 900 * seconds; });
    case arena::Power::double_points:
      return audio::chime_wave({659, 831, 988, 1319, 1661}, 0.06F);
    case arena::Power::punch:
      return glide(0.45F, 0.35F, [](float seconds) { return 50 + 170 * std::exp(-14 * seconds); });
    case arena::Power::slow:
      return glide(1, 0, [](float seconds) { return 520 * std::exp(-2 * seconds); });
    case arena::Power::reverse_steering:
      return glide(0.9F, 0, [](float seconds) { return 600 + 220 * audio::tone(7, seconds); });
    default:
      return glide(0.9F, 0.25F, [](float seconds) {
        return 2300 - 700 * seconds + 150 * audio::tone(23, seconds);
      });
  }
}

}  // namespace

void add_arena_waves(audio::Waves& waves) {
  waves["coin"] = audio::chime_wave({1319, 1976}, 0.05F);
  for (std::size_t power = 0; power < arena::powers.size(); ++power) {
    waves[std::string(arena::powers.at(power).name)] = power_wave(static_cast<arena::Power>(power));
  }
}

}  // namespace hairpin::present
