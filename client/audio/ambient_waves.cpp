// The weather, the places beside a track, and the menus.

#include "client/audio/synthesis.hpp"

namespace hairpin::audio {
namespace {

/// Noise whose pitch and loudness wander.
Wave swell_wave(float hertz, float sharpness, float wander, float swells_a_second) {
  Random random(5);
  Filter filter(hertz, sharpness);
  return render_loop(4, [&](float seconds) {
    const float swell =
        0.6F * tone(swells_a_second, seconds) + 0.4F * tone(2.75F * swells_a_second, seconds);
    filter.tune(hertz * (1 + wander * swell));
    return filter.band(random.uniform(-1, 1)) * (1 + 0.45F * swell);
  });
}

Wave birds_wave() {
  constexpr int length = 7 * sample_rate;
  Random random(6);
  Wave wave(length);
  for (int call = 0; call < 7; ++call) {
    const float hertz = random.uniform(2300, 4300);
    const float sweep = random.uniform(-7000, 6000);
    const Wave chirp = render(0.08F, [&](float seconds) {
      return tone(hertz + sweep * seconds, seconds) * square(tone(1 / 0.16F, seconds));
    });
    const int start = random.below(length);
    const float loudness = random.uniform(0.3F, 1);
    for (int repeat = 2 + random.below(4); repeat > 0; --repeat) {
      mix_into(wave, chirp, start + repeat * sample_rate / 8, loudness);
    }
  }
  return normalised(std::move(wave));
}

Wave fire_wave() {
  Random random(8);
  Filter roar(140, 1);
  Filter crackle(2800, 2);
  return render_loop(3, [&](float) {
    const bool cracked = random.uniform() < 25.0F / sample_rate;
    return roar.low(random.uniform(-1, 1)) + crackle.band(cracked ? random.uniform(-1, 1) : 0);
  });
}

}  // namespace

Wave hiss_wave(float hertz, float drops_a_second) {
  Random random(7);
  Filter hiss(hertz, 0.9F);
  Filter drop(0.7F * hertz, 5);
  return render_loop(3, [&](float) {
    const bool dropped = random.uniform() < drops_a_second / sample_rate;
    return hiss.band(random.uniform(-1, 1)) + drop.band(dropped ? random.uniform(-9, 9) : 0);
  });
}

Wave ambient_wave(track::Ambience sound) {
  switch (sound) {
    case track::Ambience::crowd:
      return swell_wave(800, 1.8F, 0.12F, 0.5F);
    case track::Ambience::birds:
      return birds_wave();
    case track::Ambience::water:
      return swell_wave(1500, 1.1F, 0.55F, 0.5F);
    case track::Ambience::fire:
      return fire_wave();
    default:
      return swell_wave(380, 1.3F, 0.3F, 0.25F);
  }
}

Wave chime_wave(std::initializer_list<float> hertz, float seconds_each) {
  const auto each = static_cast<std::size_t>(seconds_each * sample_rate);
  Wave wave((hertz.size() + 3) * each + 1);
  std::size_t start = 0;
  for (const float pitch : hertz) {
    mix_into(wave,
             render(4 * seconds_each,
                    [&](float seconds) {
                      return (tone(pitch, seconds) + 0.25F * tone(2 * pitch, seconds)) *
                             std::min(400 * seconds, 1.0F) *
                             std::exp(-1.6F * seconds / seconds_each);
                    }),
             std::exchange(start, start + each));
  }
  return normalised(std::move(wave));
}

}  // namespace hairpin::audio
