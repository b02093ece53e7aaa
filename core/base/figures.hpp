#pragma once

// Values rounded to whole numbers, which snapshots and replays send as small differences. A type
// calls `figure(value, steps)` for each of its values, and that one list both writes and reads.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <type_traits>

namespace hairpin {

/// No figure is further from zero than this, so the difference of two cannot overflow.
inline constexpr std::int32_t largest_figure = 1 << 29;

class FigureWriter {
 public:
  explicit FigureWriter(std::span<std::int32_t> figures) : rest_(figures) {}

  /// A floating-point value is rounded to `steps` for each unit. Others are kept exactly.
  template <class T>
  void operator()(const T& value, float steps = 1) {
    if constexpr (std::is_floating_point_v<T>) {
      constexpr auto limit = static_cast<T>(largest_figure);
      rest_.front() =
          static_cast<std::int32_t>(std::lrint(std::clamp(value * steps, -limit, limit)));
    } else {
      // NOLINTNEXTLINE(bugprone-signed-char-misuse): an int8_t here is a number, such as a gear.
      rest_.front() = static_cast<std::int32_t>(value);
    }
    rest_ = rest_.subspan(1);
  }

 private:
  std::span<std::int32_t> rest_;
};

class FigureReader {
 public:
  explicit FigureReader(std::span<const std::int32_t> figures) : rest_(figures) {}

  template <class T>
  void operator()(T& value, float steps = 1) {
    const std::int32_t figure = std::clamp(rest_.front(), -largest_figure, largest_figure);
    if constexpr (std::is_floating_point_v<T>) {
      value = static_cast<T>(figure) / steps;
    } else {
      value = static_cast<T>(figure);
    }
    rest_ = rest_.subspan(1);
  }

 private:
  std::span<const std::int32_t> rest_;
};

}  // namespace hairpin
