#pragma once

// The medals that a time can win.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hairpin::competition {

enum class Medal : std::uint8_t { bronze, silver, gold, author };

inline constexpr std::array all_medals{Medal::bronze, Medal::silver, Medal::gold, Medal::author};

/// A value for each medal, bronze first.
template <class Value>
struct ByMedal {
  std::array<Value, all_medals.size()> values{};

  constexpr Value& operator[](Medal medal) { return values.at(static_cast<std::size_t>(medal)); }
  constexpr const Value& operator[](Medal medal) const {
    return values.at(static_cast<std::size_t>(medal));
  }
};

/// The slowest time that wins each medal, in ms.
using MedalTimes = ByMedal<int>;

inline constexpr ByMedal<std::string_view> medal_names{{"bronze", "silver", "gold", "author"}};
inline constexpr ByMedal<std::string_view> medal_titles{{"Bronze", "Silver", "Gold", "Author"}};
/// 0xRRGGBB
inline constexpr ByMedal<std::uint32_t> medal_colours{{0xD98A4E, 0xCFD6E2, 0xFFC933, 0x3FD98B}};

constexpr std::optional<Medal> find_medal(std::string_view name) {
  for (const Medal medal : all_medals) {
    if (medal_names[medal] == name) {
      return medal;
    }
  }
  return std::nullopt;
}

/// The best medal that a time wins. A time of 0 is no time, and wins none.
constexpr std::optional<Medal> medal_won(const MedalTimes& times, int time_ms) {
  std::optional<Medal> won;
  for (const Medal medal : all_medals) {
    if (time_ms > 0 && time_ms <= times[medal]) {
      won = medal;
    }
  }
  return won;
}

/// The lowest medal that a time does not win.
constexpr std::optional<Medal> next_medal(const MedalTimes& times, int time_ms) {
  for (const Medal medal : all_medals) {
    if (time_ms == 0 || time_ms > times[medal]) {
      return medal;
    }
  }
  return std::nullopt;
}

}  // namespace hairpin::competition
