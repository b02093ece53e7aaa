#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace hairpin::race {

/// What race control warns of, or penalises. Stored in replays: add to the end, and never renumber.
enum class Offence : std::uint8_t {
  jump_start,
  pit_speeding,
  ramming,
  wrong_way,
  cutting,
  ignoring_flags,
};

struct OffenceRule {
  std::string_view words;  ///< As in "a penalty for cutting".
  int warnings = 0;        ///< How many come before the first penalty.
  int added_ms = 0;        ///< The penalty, or 0 for a drive-through.
};

inline constexpr std::array<OffenceRule, 6> offence_rules{{{"a jump start"},
                                                           {"pit lane speeding"},
                                                           {"ramming", 1},
                                                           {"driving the wrong way", 1},
                                                           {"cutting", 2, 5000},
                                                           {"ignoring flags", 1, 5000}}};

/// An offence that only a later release knows has the last rule.
constexpr const OffenceRule& rule_for(Offence offence) {
  return offence_rules.at(std::min(static_cast<std::size_t>(offence), offence_rules.size() - 1));
}

}  // namespace hairpin::race
