#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hairpin::race {

inline constexpr int max_racers = 32;
inline constexpr int top_upgrade = 3;

/// The levels that a player has bought, each from 0 to `top_upgrade`. They count only in a mode
/// that has upgrades, and only in a race that is not ranked.
struct Upgrades {
  std::uint8_t motor = 0;
  std::uint8_t tyres = 0;
  std::uint8_t magnet = 0;  ///< It takes coins from further off.

  bool operator==(const Upgrades&) const = default;

  static void describe(auto& self, auto& field) {
    field("motor", self.motor, 0, top_upgrade);
    field("tyres", self.tyres, 0, top_upgrade);
    field("magnet", self.magnet, 0, top_upgrade);
  }
};

/// Names one entrant in every race that they take part in together with the same others, wherever
/// they start. 0 is nobody.
using EntrantId = std::uint32_t;

/// An order of entrants, pole first.
using Grid = std::vector<EntrantId>;

/// Somebody who takes part, human or not.
struct Entrant {
  std::string name;
  bool ai = false;
  float skill = 0.5F;        ///< 0 to 1: the AI's skill, whenever it drives for this entrant.
  std::uint8_t car = 0;      ///< Index into Settings::cars.
  std::uint32_t colour = 0;  ///< 0xRRGGBB
  float aggression = 0.5F;   ///< 0 to 1: how readily the AI attacks and defends.
  float mistakes = 0;        ///< 0 to 1: how prone the AI is to mistakes, for its skill.
  Upgrades upgrades = {};
  bool metallic = false;  ///< Whether the paint is metallic.
  EntrantId id = 0;       ///< Given by `Settings::enter`.

  /// Nobody has this seat yet. Only a session against the clock has such seats, and they come last
  /// both among the entrants and on the grid.
  bool vacant = false;

  static void describe(auto& self, auto& field) {
    field("id", self.id, 1, UINT32_MAX);
    field("name", self.name);
    field("ai", self.ai);
    field("skill", self.skill, 0, 1);
    field("car", self.car, 0, max_racers - 1);
    field("colour", self.colour, 0, 0xFFFFFF);
    field("metallic", self.metallic);
    field("aggression", self.aggression, 0, 1);
    field("mistakes", self.mistakes, 0, 1);
    field("upgrades", self.upgrades);
    field("vacant", self.vacant);
  }
};

}  // namespace hairpin::race
