#include "core/race/time_of_day.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::race {

TimeOfDay TimeOfDay::parse(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon != std::string_view::npos && colon + 3 == text.size()) {
    const std::int64_t hour = parse_integer(text.substr(0, colon)).value_or(-1);
    const std::int64_t minute = parse_integer(text.substr(colon + 1)).value_or(-1);
    if (hour >= 0 && hour < 24 && minute >= 0 && minute < 60) {
      return {static_cast<std::uint16_t>(60 * hour + minute)};
    }
  }
  throw Error("\"{}\" is not a time of day. Write it as HH:MM, from 00:00 to 23:59.",
              excerpt(text));
}

std::string name_of(TimeOfDay time) {
  return fmt::format("{:02}:{:02}", time.minutes / 60, time.minutes % 60);
}

}  // namespace hairpin::race
