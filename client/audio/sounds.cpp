#include <numeric>

#include <fmt/core.h>

#include "client/audio/synthesis.hpp"

namespace hairpin::audio {

Wave normalised(Wave wave) {
  const auto mean = static_cast<float>(std::accumulate(wave.begin(), wave.end(), 0.0) /
                                       static_cast<double>(wave.size()));
  const auto [lowest, highest] = std::ranges::minmax(wave);
  for (float& value : wave) {
    value = (value - mean) * 0.9F / std::max(highest - mean, mean - lowest);
  }
  return wave;
}

std::string engine_sound(int cylinders, bool under_load) {
  return fmt::format("engine of {}{}", cylinders, under_load ? " under load" : "");
}

std::string rolling_sound(track::Surface surface) {
  return fmt::format("rolling on {}", track::traits(surface).name);
}

std::string impact_sound(Material material) {
  return fmt::format("impact {}", static_cast<int>(material));
}

std::string ambient_sound(track::Ambience sound) {
  return std::string(track::ambience_names.at(static_cast<std::size_t>(sound)));
}

std::string music_sound(Layer layer) {
  return fmt::format("music {}", static_cast<int>(layer));
}

Waves synthesise_common_sounds() {
  Waves waves{{"squeal", squeal_wave()},
              {"scrabble", hiss_wave(900, 900)},
              {"spray", hiss_wave(4500, 0)},
              {"rain", hiss_wave(3000, 260)},
              {"move", chime_wave({880}, 0.03F)},
              {"accept", chime_wave({659, 988}, 0.05F)},
              {"back", chime_wave({587, 440}, 0.05F)},
              {"count", chime_wave({440}, 0.2F)},
              {"go", chime_wave({880}, 0.45F)},
              {"motor", motor_wave()},
              {"trick", chime_wave({784, 988, 1319}, 0.06F)},
              {"mishap", chime_wave({311, 233}, 0.13F)},
              {"lap", chime_wave({784, 1047}, 0.09F)},
              {"finish", chime_wave({523, 659, 784, 1047}, 0.13F)}};
  for (const int cylinders : {4, 6, 8}) {
    for (const bool under_load : {false, true}) {
      waves[engine_sound(cylinders, under_load)] = engine_wave(cylinders, under_load);
    }
  }
  for (std::size_t index = 0; index < track::surface_traits.size(); ++index) {
    const auto surface = static_cast<track::Surface>(index);
    waves[rolling_sound(surface)] = rolling_wave(surface);
  }
  for (const Material each :
       {Material::bodywork, Material::barrier, Material::soil, Material::stone, Material::wood,
        Material::card, Material::plastic, Material::rubber}) {
    waves[impact_sound(each)] = impact_wave(each);
  }
  for (std::size_t index = 0; index < track::ambience_names.size(); ++index) {
    const auto sound = static_cast<track::Ambience>(index);
    waves[ambient_sound(sound)] = ambient_wave(sound);
  }
  for (int layer = 0; layer < layer_count; ++layer) {
    waves[music_sound(static_cast<Layer>(layer))] = music_wave(static_cast<Layer>(layer));
  }
  return waves;
}

}  // namespace hairpin::audio
