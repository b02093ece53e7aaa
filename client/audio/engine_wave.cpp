#include "client/audio/engine_wave.hpp"

#include <array>

#include "client/audio/sound_device.hpp"
#include "core/base/geometry.hpp"
#include "core/base/random.hpp"

namespace hairpin::audio {

std::vector<std::int16_t> engine_wave() {
  // Unequal pipes make some cylinders louder, which is the growl below the firing rate.
  constexpr std::array<float, 6> cylinders{1.0F, 0.72F, 0.92F, 0.66F, 0.98F, 0.8F};
  constexpr int firings = 210;
  constexpr int firing_samples = static_cast<int>(sample_rate * 60 / engine_wave_rpm / 3);
  constexpr int ring_samples = 4 * firing_samples;

  Random random(1);
  std::vector<float> wave(std::size_t{firings} * firing_samples);
  for (int firing = 0; firing < firings; ++firing) {
    const float strength = cylinders[firing % cylinders.size()] * random.uniform(0.88F, 1.12F);
    float hiss = 0;
    for (int i = 0; i < ring_samples; ++i) {
      const float t = static_cast<float>(i) / firing_samples;
      hiss = glm::mix(hiss, random.uniform(-1, 1), 0.3F);
      const float boom = std::sin(2 * pi * t) * std::exp(-1.6F * t);
      const float rasp =
          (0.55F * std::sin(2 * pi * 3.1F * t) + 0.3F * std::sin(2 * pi * 6.7F * t) + 0.6F * hiss) *
          std::exp(-3.5F * t);
      wave[(firing * firing_samples + i) % wave.size()] += strength * (boom + rasp);
    }
  }
  float mean = 0;
  for (float& value : wave) {
    value = std::tanh(1.3F * value);
    mean += value / static_cast<float>(wave.size());
  }
  std::vector<std::int16_t> samples(wave.size());
  std::ranges::transform(wave, samples.begin(), [&](float value) {
    return static_cast<std::int16_t>(24'000 * (value - mean));
  });
  return samples;
}

}  // namespace hairpin::audio
