// Eight bars in A minor, at 126 beats a minute.

#include "client/audio/synthesis.hpp"

namespace hairpin::audio {
namespace {

constexpr int bars = 8;
constexpr int steps_a_bar = 16;
constexpr std::size_t step_samples = sample_rate * 60 / 126 / 4;
constexpr float step_seconds = static_cast<float>(step_samples) / sample_rate;

/// Each bar's bass note and chord, as MIDI numbers.
constexpr std::array<std::array<int, 4>, bars> harmony{{{33, 57, 60, 64},
                                                        {33, 55, 60, 64},
                                                        {29, 57, 60, 65},
                                                        {31, 55, 59, 62},
                                                        {33, 57, 60, 64},
                                                        {36, 55, 60, 64},
                                                        {38, 57, 62, 65},
                                                        {28, 55, 59, 64}}};

float hertz_of(int note) {
  return 440 * std::exp2(static_cast<float>(note - 69) / 12);
}

/// Two saws a little apart, through a filter that closes as the note dies.
Wave saw_note(int note, float steps, float attack, float decay, float brightness) {
  const float hertz = hertz_of(note);
  const float length = steps * step_seconds;
  Filter filter(brightness, 1.3F);
  int count = 0;
  float level = 1;
  const float fading = std::exp(-decay / sample_rate);
  return render(length, [&](float seconds) {
    level *= fading;
    if (++count % 64 == 0) {
      filter.tune(brightness * (0.3F + 0.7F * level));
    }
    const float saws =
        glm::fract(0.997F * hertz * seconds) + glm::fract(1.003F * hertz * seconds) - 1;
    return filter.low(saws) * level *
           std::min({seconds / attack, (length - seconds) / attack, 1.0F});
  });
}

void play_drums(Wave& wave) {
  Random random(9);
  Filter rattle(2200, 0.9F);
  float last = 0;
  const Wave kick = render(0.25F, [](float seconds) {
    return tone(1, 46 * seconds + 2.6F * (1 - std::exp(-35 * seconds))) * std::exp(-16 * seconds);
  });
  const Wave snare = render(0.25F, [&](float seconds) {
    return (1.5F * rattle.band(random.uniform(-1, 1)) + 0.4F * tone(190, seconds)) *
           std::exp(-22 * seconds);
  });
  const Wave hat = render(0.08F, [&](float seconds) {
    const float noise = random.uniform(-1, 1);
    return (noise - std::exchange(last, noise)) * std::exp(-70 * seconds);
  });
  for (int step = 0; step < bars * steps_a_bar; ++step) {
    const bool fill = step >= bars * steps_a_bar - 3;
    mix_into(wave, kick, step * step_samples, step % 4 == 0 ? 1 : 0);
    mix_into(wave, snare, step * step_samples, step % 8 == 4 || fill ? 0.6F : 0);
    mix_into(wave, hat, step * step_samples, step % 4 == 2 ? 0.16F : 0.05F);
  }
}

void play_bar(Wave& wave, Layer layer, int bar) {
  // Which of the chord's notes the lead takes on each step; 0 rests.
  constexpr std::array<int, steps_a_bar> figure{3, 0, 1, 2, 0, 3, 0, 2, 1, 0, 3, 0, 2, 3, 0, 1};
  const std::array<int, 4>& notes = harmony.at(bar);
  const auto at = [&](int step) { return (bar * steps_a_bar + step) * step_samples; };
  for (int voice = 1; layer == Layer::chords && voice < 4; ++voice) {
    mix_into(wave, saw_note(notes.at(voice), steps_a_bar + 3, 0.35F, 0.3F, 1100), at(0));
  }
  for (int step = 0; layer == Layer::bass && step < steps_a_bar; step += 2) {
    mix_into(wave, saw_note(notes[0] + (step % 8 == 6 ? 24 : 12), 1.8F, 0.006F, 6, 650), at(step));
  }
  for (int step = 0; layer == Layer::lead && step < steps_a_bar; ++step) {
    if (figure.at(step) > 0) {
      const Wave note = saw_note(notes.at(figure.at(step)) + 12, 2.5F, 0.004F, 10, 3400);
      mix_into(wave, note, at(step));
      mix_into(wave, note, at(step + 3), 0.3F);  // An echo.
    }
  }
}

}  // namespace

Wave music_wave(Layer layer) {
  Wave wave(step_samples * bars * steps_a_bar);
  if (layer == Layer::drums) {
    play_drums(wave);
  }
  for (int bar = 0; bar < bars; ++bar) {
    play_bar(wave, layer, bar);
  }
  return normalised(std::move(wave));
}

}  // namespace hairpin::audio
