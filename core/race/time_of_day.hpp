#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hairpin::race {

/// When a race is run. It changes the light, and nothing else.
struct TimeOfDay {
  std::uint16_t minutes = 10 * 60 + 30;  ///< Since midnight.

  /// Reads "HH:MM" or "H:MM". Throws Error for anything else.
  static TimeOfDay parse(std::string_view text);

  bool operator==(const TimeOfDay&) const = default;
};

/// "HH:MM"
std::string name_of(TimeOfDay time);

}  // namespace hairpin::race
