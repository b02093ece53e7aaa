#include "client/audio/synthesis.hpp"

namespace hairpin::audio {

Wave swish_wave() {
  Random random(12);
  Filter whistle(900, 5);
  Filter rush(350, 1);
  return render_loop(1, [&](float /*seconds*/) {
    const float noise = random.uniform(-1, 1);
    return whistle.band(noise) + rush.band(noise);
  });
}

/// The partials of a free bar, each with a near twin for the other blade.
Wave clang_wave() {
  Random random(13);
  return normalised(render(1.1F, [&](float seconds) {
    float sum = random.uniform(-1, 1) * std::exp(-120 * seconds);
    for (const float ratio : {1.0F, 2.756F, 5.404F, 8.933F}) {
      sum += (tone(610 * ratio, seconds) + tone(647 * ratio, seconds)) *
             std::exp(-(4 + ratio) * seconds) / (1 + 0.3F * ratio);
    }
    return sum * std::min(2000 * seconds, 1.0F) * (1 - seconds / 1.1F);
  }));
}

}  // namespace hairpin::audio
