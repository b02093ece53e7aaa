#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace hairpin::race {

struct Paint {
  std::uint32_t colour;  ///< 0xRRGGBB
  std::string_view name;
};

/// Easy to tell apart on a track, the earlier ones most of all.
inline constexpr std::array<Paint, 16> paints{{{0xF2482B, "Flame"},
                                               {0x1F7BEA, "Blue"},
                                               {0xFFC61A, "Yellow"},
                                               {0x19B37A, "Emerald"},
                                               {0xF4F4F0, "White"},
                                               {0x8E4DE8, "Violet"},
                                               {0xFF8A1F, "Orange"},
                                               {0x22C6DB, "Cyan"},
                                               {0xE83E8C, "Pink"},
                                               {0x2A2F3A, "Graphite"},
                                               {0xA6D82B, "Lime"},
                                               {0x9C1F2E, "Claret"},
                                               {0x1B3C8C, "Navy"},
                                               {0xB9C0C9, "Silver"},
                                               {0x0E6B52, "Forest"},
                                               {0xD9A877, "Sand"}}};

/// The first of the paints that `taken` has least of.
inline std::uint32_t spare_paint(std::span<const std::uint32_t> taken) {
  return std::ranges::min(
             paints, {},
             [&](const Paint& paint) { return std::ranges::count(taken, paint.colour); })
      .colour;
}

}  // namespace hairpin::race
