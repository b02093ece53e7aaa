#include "services/gateway/read_time.hpp"

#include <algorithm>
#include <chrono>

#include "core/base/text.hpp"

namespace hairpin::gateway {
namespace {

/// Whether `text` starts like `shape`, in which 0 stands for any digit.
bool starts_like(std::string_view text, std::string_view shape) {
  return std::ranges::equal(text.substr(0, shape.size()), shape, [](char found, char wanted) {
    return wanted == '0' ? found >= '0' && found <= '9' : found == wanted;
  });
}

int digits_at(std::string_view text, std::size_t start, std::size_t count = 2) {
  return static_cast<int>(parse_integer(text.substr(start, count)).value_or(0));
}

/// Reads the "HH:MM" that `text` starts with.
std::optional<std::chrono::minutes> read_hours_and_minutes(std::string_view text) {
  if (!starts_like(text, "00:00") || digits_at(text, 0) > 23 || digits_at(text, 3) > 59) {
    return std::nullopt;
  }
  return std::chrono::minutes(60 * digits_at(text, 0) + digits_at(text, 3));
}

std::optional<std::chrono::minutes> read_utc_offset(std::string_view text) {
  if (text == "Z") {
    return std::chrono::minutes(0);
  }
  const bool is_signed = text.size() == 6 && (text[0] == '+' || text[0] == '-');
  const auto offset = is_signed ? read_hours_and_minutes(text.substr(1)) : std::nullopt;
  return offset && text[0] == '-' ? -*offset : offset;
}

}  // namespace

std::optional<std::int64_t> read_time(std::string_view text) {
  using namespace std::chrono;
  if (!starts_like(text, "0000-00-00T00:00") && !starts_like(text, "0000-00-00 00:00")) {
    return std::nullopt;
  }
  const year_month_day date = year(digits_at(text, 0, 4)) / digits_at(text, 5) / digits_at(text, 8);
  const auto of_day = read_hours_and_minutes(text.substr(11));
  text.remove_prefix(16);
  int second = 0;
  if (starts_like(text, ":00")) {
    second = digits_at(text, 1);
    text.remove_prefix(3);
    if (starts_like(text, ".0")) {
      text.remove_prefix(std::min(text.find_first_not_of("0123456789", 1), text.size()));
    }
  }
  const auto offset = read_utc_offset(text);
  if (!date.ok() || !of_day || second > 59 || !offset) {
    return std::nullopt;
  }
  return milliseconds(sys_days(date).time_since_epoch() + *of_day + seconds(second) - *offset)
      .count();
}

}  // namespace hairpin::gateway
