#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hairpin::ai {

/// What a driver is doing. Where several apply, it is the latest in this list.
enum class Behaviour : std::uint8_t {
  racing,
  attacking,
  defending,
  running_wide,
  leaving_room,
  being_lapped,
  avoiding,
  rejoining,
  reversing,
  pitting,
  retiring,
  starting,
  done,
};

constexpr std::string_view name_of(Behaviour behaviour) {
  constexpr std::array<std::string_view, 13> names{
      "racing",       "attacking", "defending", "running wide", "leaving room",
      "being lapped", "avoiding",  "rejoining", "reversing",    "pitting",
      "retiring",     "starting",  "done"};
  return names.at(static_cast<std::size_t>(behaviour));
}

}  // namespace hairpin::ai
