#pragma once

// What the sound generators are built from.

#include <utility>
#include <vector>

#include "client/audio/sounds.hpp"
#include "core/maths/geometry.hpp"
#include "core/maths/random.hpp"

namespace hairpin::audio {

/// A resonant filter, in state-variable form.
class Filter {
 public:
  Filter(float hertz, float sharpness) : damping_(1 / sharpness) { tune(hertz); }

  void tune(float hertz) { turn_ = 2 * std::sin(pi * std::min(hertz, 6000.0F) / sample_rate); }
  float band(float input) {
    low_ += turn_ * band_;
    band_ += turn_ * (input - low_ - damping_ * band_);
    return band_ * std::sqrt(damping_);
  }
  float low(float input) {
    band(input);
    return low_;
  }

 private:
  float damping_;
  float turn_ = 0;
  float low_ = 0;
  float band_ = 0;
};

inline float tone(float hertz, float seconds) {
  return static_cast<float>(std::sin(2 * std::numbers::pi * hertz * seconds));
}

/// `at` is called with each sample's time in turn.
Wave render(float seconds, auto at) {
  Wave wave(static_cast<std::size_t>(seconds * sample_rate));
  for (std::size_t i = 0; i < wave.size(); ++i) {
    wave[i] = at(static_cast<float>(i) / sample_rate);
  }
  return wave;
}

/// Adds `part` from sample `start`, going round the end.
inline void mix_into(Wave& wave, const Wave& part, std::size_t start, float gain = 1) {
  for (std::size_t i = 0; i < part.size(); ++i) {
    wave[(start + i) % wave.size()] += gain * part[i];
  }
}

/// Centred on zero, with its peak at 0.9.
Wave normalised(Wave wave);

/// Like `render`, with a little more made and faded into the start, so that it has no seam.
Wave render_loop(float seconds, auto at) {
  constexpr std::size_t overlap = sample_rate / 10;
  Wave wave = render(seconds + static_cast<float>(overlap) / sample_rate, at);
  const std::size_t end = wave.size() - overlap;
  for (std::size_t i = 0; i < overlap; ++i) {
    const float share = static_cast<float>(i) / overlap;
    wave[i] = std::sqrt(share) * wave[i] + std::sqrt(1 - share) * wave[end + i];
  }
  wave.resize(end);
  return normalised(std::move(wave));
}

// In car_waves.cpp.
Wave engine_wave(int cylinders, bool under_load);
Wave rolling_wave(track::Surface surface);
Wave squeal_wave();
Wave impact_wave(Material material);
Wave motor_wave();

// In ambient_waves.cpp.
Wave ambient_wave(track::Ambience sound);
Wave hiss_wave(float hertz, float drops_a_second);
Wave chime_wave(std::initializer_list<float> hertz, float seconds_each);

// In music.cpp.
Wave music_wave(Layer layer);

}  // namespace hairpin::audio
