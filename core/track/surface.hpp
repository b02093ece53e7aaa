#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/maths/geometry.hpp"

namespace hairpin::track {

enum class Surface : std::uint8_t { asphalt, kerb, grass, dirt, rock, sand, snow, ice };

/// How a surface treats a tyre.
struct SurfaceTraits {
  std::string_view name;
  float grip;                ///< Share of the tyre's grip on dry asphalt.
  float rolling_resistance;  ///< Force over load.
};

inline constexpr std::array<SurfaceTraits, 8> surface_traits{{
    {"asphalt", 1.0F, 0.012F},
    {"kerb", 0.94F, 0.016F},
    {"grass", 0.55F, 0.07F},
    {"dirt", 0.62F, 0.05F},
    {"rock", 0.8F, 0.03F},
    {"sand", 0.5F, 0.12F},
    {"snow", 0.35F, 0.06F},
    {"ice", 0.15F, 0.01F},
}};

inline const SurfaceTraits& traits(Surface surface) {
  return surface_traits.at(static_cast<std::size_t>(surface));
}

/// What lies under a point.
struct Ground {
  float height = 0;  ///< m
  Vec3 normal = z_axis;
  Surface surface = Surface::grass;
};

}  // namespace hairpin::track
