// The sounds of model cars, and of power-ups.

#include "client/audio/synthesis.hpp"

namespace hairpin::audio {
namespace {

/// A tone whose pitch is `hertz` of the time, with some of `noise` through a filter that follows
/// it.
Wave glide(float length, float noise, auto hertz) {
  Random random(9);
  Filter rush(500, 2);
  float phase = 0;
  return normalised(render(length, [&](float seconds) {
    phase += hertz(seconds) / sample_rate;
    rush.tune(3 * hertz(seconds));
    return ((1 - noise) * (tone(1, phase) + 0.3F * tone(2, phase)) +
            3 * noise * rush.band(random.uniform(-1, 1))) *
           std::min(200 * seconds, 1.0F) * square(1 - seconds / length);
  }));
}

}  // namespace

Wave motor_wave() {
  Random random(8);
  Filter brushes(3200, 3);
  return render_loop(1, [&](float seconds) {
    return tone(280, seconds) + 0.5F * tone(840, seconds) +
           0.3F * tone(1400, seconds) * tone(70, seconds) +
           0.5F * brushes.band(random.uniform(-1, 1));
  });
}

Wave power_wave(rules::Power power) {
  switch (power) {
    case rules::Power::nitro:
      return glide(1.1F, 0.7F, [](float seconds) { return 150 + 900 * seconds; });
    case rules::Power::double_points:
      return chime_wave({659, 831, 988, 1319, 1661}, 0.06F);
    case rules::Power::punch:
      return glide(0.45F, 0.35F, [](float seconds) { return 50 + 170 * std::exp(-14 * seconds); });
    case rules::Power::slow:
      return glide(1, 0, [](float seconds) { return 520 * std::exp(-2 * seconds); });
    case rules::Power::reverse_steering:
      return glide(0.9F, 0, [](float seconds) { return 600 + 220 * tone(7, seconds); });
    default:
      return glide(0.9F, 0.25F,
                   [](float seconds) { return 2300 - 700 * seconds + 150 * tone(23, seconds); });
  }
}

}  // namespace hairpin::audio
