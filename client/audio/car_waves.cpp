// Engines, tyres and crashes.

#include "client/audio/synthesis.hpp"

namespace hairpin::audio {

Wave engine_wave(int cylinders, bool under_load) {
  // Unequal pipes make some cylinders louder, which is the growl below the firing rate.
  constexpr std::array<float, 8> pipes{1.0F, 0.72F, 0.92F, 0.66F, 0.98F, 0.8F, 0.55F, 0.6F};
  constexpr int cycles = 35;
  constexpr float cycle_samples = sample_rate * 120 / engine_wave_rpm;
  const float firing_samples = cycle_samples / static_cast<float>(cylinders);
  const float bite = under_load ? 1 : 0.3F;

  Random random(1);
  Wave wave(static_cast<std::size_t>(cycles * cycle_samples));
  for (int firing = 0; firing < cycles * cylinders; ++firing) {
    const float strength = pipes.at(firing % cylinders) * random.uniform(0.88F, 1.12F);
    float hiss = 0;
    const Wave bang = render(4 * firing_samples / sample_rate, [&](float seconds) {
      const float t = seconds * sample_rate / firing_samples;
      hiss = glm::mix(hiss, random.uniform(-1, 1), 0.3F);
      const float rasp = 0.55F * tone(3.1F, t) + 0.3F * tone(6.7F, t) + 0.6F * hiss;
      return tone(1, t) * std::exp(-1.6F * t) + bite * rasp * std::exp(-3.5F * t);
    });
    mix_into(wave, bang, static_cast<std::size_t>(static_cast<float>(firing) * firing_samples),
             strength);
  }
  for (float& value : wave) {
    value = std::tanh((0.6F + 0.7F * bite) * value);
  }
  return normalised(std::move(wave));
}

Wave rolling_wave(track::Surface surface) {
  struct Texture {
    float roar;    // Hz
    float ridges;  // Hz of regular thumps
    float grit;    // Stones thrown in a second.
    float ring;    // Hz of those
  };
  constexpr std::array<Texture, track::surface_traits.size()> textures{{{650, 0, 0, 0},
                                                                        {130, 32, 0, 0},
                                                                        {2600, 0, 40, 400},
                                                                        {260, 0, 500, 1500},
                                                                        {90, 0, 110, 3800},
                                                                        {1300, 0, 0, 0},
                                                                        {170, 0, 6000, 7500},
                                                                        {3600, 90, 30, 5000}}};
  const Texture& texture = textures.at(static_cast<std::size_t>(surface));
  Random random(2);
  Filter roar(texture.roar, 1.6F);
  Filter ring(texture.ring, 4);
  return render_loop(2, [&](float seconds) {
    const float ridge =
        texture.ridges > 0 ? std::exp(-5 * glm::fract(texture.ridges * seconds)) : 0;
    const float stone = random.uniform() < texture.grit / sample_rate ? random.uniform(-3, 3) : 0;
    return roar.band(random.uniform(-1, 1) + 8 * ridge) + ring.band(stone);
  });
}

Wave squeal_wave() {
  Random random(3);
  Filter low(820, 40);
  Filter high(1660, 25);
  return render_loop(2, [&](float seconds) {
    low.tune(820 + 35 * tone(7, seconds) + 25 * tone(2.5F, seconds));
    const float noise = random.uniform(-1, 1);
    return std::tanh(4 * (low.band(noise) + 0.4F * high.band(noise)));
  });
}

/// A burst of noise, and the few modes that go on ringing after it.
Wave impact_wave(Material material) {
  struct Body {
    std::array<float, 4> modes;  // Hz
    float damping;               // 1/s
    float crunch;                // Hz
  };
  constexpr std::array<Body, 8> bodies{{{{96, 211, 437, 733}, 14, 1900},
                                        {{310, 823, 1370, 2240}, 7, 3200},
                                        {{48, 66, 85, 110}, 24, 240},
                                        {{150, 1130, 2650, 3900}, 45, 1100},
                                        {{180, 395, 640, 1010}, 34, 1500},
                                        {{95, 150, 240, 330}, 60, 600},
                                        {{240, 520, 910, 1480}, 40, 2400},
                                        {{62, 88, 131, 190}, 20, 180}}};
  const Body& body = bodies.at(static_cast<std::size_t>(material));
  Random random(4);
  Filter crunch(body.crunch, 1);
  return normalised(render(0.8F, [&](float seconds) {
    float ring = 0;
    for (const float hertz : body.modes) {
      ring += tone(hertz, seconds) * std::exp(-seconds * (body.damping + hertz / 300));
    }
    return 0.4F * ring + 3 * crunch.band(random.uniform(-1, 1)) * std::exp(-22 * seconds);
  }));
}

Wave motor_wave() {
  Random random(8);
  Filter brushes(3200, 3);
  return render_loop(1, [&](float seconds) {
    return tone(280, seconds) + 0.5F * tone(840, seconds) +
           0.3F * tone(1400, seconds) * tone(70, seconds) +
           0.5F * brushes.band(random.uniform(-1, 1));
  });
}

}  // namespace hairpin::audio
