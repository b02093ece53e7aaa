#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hairpin::rules {

/// When a race is run. It changes the light, and nothing else.
struct TimeOfDay {
  std::uint16_t minutes = 10 * 60 + 30;  ///< Since midnight.

  bool operator==(const TimeOfDay&) const = default;
  static void fields(auto& self, auto& visit) { visit(self.minutes); }
};

/// Reads "HH:MM" or "H:MM". Throws Error.
TimeOfDay parse_time_of_day(std::string_view text);

/// "HH:MM"
std::string name_of(TimeOfDay time);

}  // namespace hairpin::rules
