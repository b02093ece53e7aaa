#pragma once

// The arena's power-ups.

#include <array>
#include <cstdint>
#include <string_view>

namespace hairpin::arena {

inline constexpr float pickup_reach = 0.62F;  ///< m from a car's middle, with no magnet

/// Stored in replays: add to the end, and never renumber.
enum class Power : std::uint8_t {
  nitro,
  double_points,
  punch,
  slow,
  reverse_steering,
  low_friction
};

struct PowerTraits {
  std::string_view name;  ///< Also names its model and its sound.
  std::string_view title;
  std::uint32_t colour;  ///< 0xRRGGBB
  bool for_taker;        ///< It acts on whoever takes it. Otherwise it acts on all the others.
  int seconds;
  int odds;  ///< Its weight in the draw for the next to appear.
};

inline constexpr std::array<PowerTraits, 6> powers{{
    {"nitro", "Nitro", 0x22C6DB, true, 5, 3},
    {"double_points", "Double points", 0xFFC61A, true, 10, 3},
    {"punch", "Punch", 0xF2482B, false, 1, 1},
    {"slow", "Slow", 0x19B37A, false, 4, 1},
    {"reverse_steering", "Reverse steering", 0xB05CFF, false, 4, 1},
    {"low_friction", "Low friction", 0xCFE6FF, false, 4, 1},
}};

constexpr const PowerTraits& traits(Power power) {
  return powers.at(static_cast<std::size_t>(power));
}

}  // namespace hairpin::arena
