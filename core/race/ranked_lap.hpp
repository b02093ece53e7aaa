#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hairpin::race {

/// The state of the ground for a whole lap. Laps rank only against others in the same conditions.
enum class Conditions : std::uint8_t { dry, wet };

inline constexpr std::array<std::string_view, 2> conditions_names{"dry", "wet"};

constexpr std::string_view name_of(Conditions conditions) {
  return conditions_names.at(static_cast<std::size_t>(conditions));
}

/// From the wetness at a lap's start and at its end. Empty if the ground was only partly wet.
constexpr std::optional<Conditions> conditions_between(float first, float last) {
  if (last == 0) {
    return Conditions::dry;
  }
  return first == 1 ? std::optional(Conditions::wet) : std::nullopt;
}

/// A clean lap that a player drove.
struct RankedLap {
  std::int32_t time_ms = 0;  ///< 0 if there is no such lap.
  bool used_aids = false;
  bool towed = false;  ///< It had another racer's slipstream.

  bool operator==(const RankedLap&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.time_ms, self.used_aids, self.towed); }
};

}  // namespace hairpin::race
