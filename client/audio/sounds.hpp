#pragma once

// The sounds that all modes share. Each is synthesised as the game starts; none is a recording.

#include <map>
#include <string>
#include <vector>

#include "core/track/emitters.hpp"
#include "core/track/surface.hpp"

namespace hairpin::audio {

inline constexpr int sample_rate = 44'100;

/// The revs of an engine's loop. Its strongest tone is the firing rate.
inline constexpr float engine_wave_rpm = 4200;

/// What a thing that is hit rings like.
enum class Material { bodywork, barrier, soil, stone, wood, card, plastic, rubber };

/// The layers of the music. All are of one length, and any of them go together.
enum class Layer { chords, bass, drums, lead };
inline constexpr int layer_count = 4;

/// Mono, from -1 to 1.
using Wave = std::vector<float>;
using Waves = std::map<std::string, Wave>;  ///< By the name that a Cue gives.

std::string engine_sound(int cylinders, bool under_load);  ///< For 4, 6 or 8 cylinders.
std::string rolling_sound(track::Surface surface);
std::string impact_sound(Material material);
std::string ambient_sound(track::Ambience sound);
std::string music_sound(Layer layer);

/// Makes the sounds with those names, and: squeal, scrabble, spray, rain, move, accept, back,
/// count, go, lap, finish, motor, trick and mishap. It takes a moment, and is safe on any thread.
Waves synthesise_common_sounds();

}  // namespace hairpin::audio
