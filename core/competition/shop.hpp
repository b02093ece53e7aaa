#pragma once

// What coins buy.

#include <array>
#include <cstdint>
#include <string_view>

#include "core/race/entrant.hpp"

namespace hairpin::competition {

/// Accounts keep these by name, so none may be renamed or dropped.
struct ShopItem {
  std::string_view name;
  std::string_view title;
  int price;
  std::uint8_t race::Upgrades::*upgrade;  ///< Null for a paint.
  int level;             ///< An upgrade's level. The one below must be bought first.
  std::uint32_t colour;  ///< 0xRRGGBB, of a paint, which is metallic.
};

inline constexpr std::array<ShopItem, 13> shop_items{{
    {"motor-1", "Motor I", 1500, &race::Upgrades::motor, 1, 0},
    {"motor-2", "Motor II", 4000, &race::Upgrades::motor, 2, 0},
    {"motor-3", "Motor III", 9000, &race::Upgrades::motor, 3, 0},
    {"tyres-1", "Tyres I", 1000, &race::Upgrades::tyres, 1, 0},
    {"tyres-2", "Tyres II", 3000, &race::Upgrades::tyres, 2, 0},
    {"tyres-3", "Tyres III", 7000, &race::Upgrades::tyres, 3, 0},
    {"magnet-1", "Magnet I", 2000, &race::Upgrades::magnet, 1, 0},
    {"magnet-2", "Magnet II", 5000, &race::Upgrades::magnet, 2, 0},
    {"magnet-3", "Magnet III", 12'000, &race::Upgrades::magnet, 3, 0},
    {"copper", "Copper paint", 500, nullptr, 0, 0xE08A55},
    {"midnight", "Midnight paint", 2500, nullptr, 0, 0x4A5BD8},
    {"chrome", "Chrome paint", 6000, nullptr, 0, 0xE6EBF2},
    {"gold", "Gold paint", 15'000, nullptr, 0, 0xFFCF4A},
}};

}  // namespace hairpin::competition
