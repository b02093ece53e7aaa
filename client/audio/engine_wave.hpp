#pragma once

#include <cstdint>
#include <vector>

namespace hairpin::audio {

inline constexpr float engine_wave_rpm = 4200;

/// A seamless loop of a six-cylinder four-stroke at `engine_wave_rpm`. Its strongest tone is the
/// firing rate: three for each turn of the crank.
std::vector<std::int16_t> engine_wave();

}  // namespace hairpin::audio
