#include "core/maths/elementary.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

namespace hairpin::maths {
namespace {

static_assert(FLT_EVAL_METHOD == 0, "Each operation must round to its own type.");
#ifdef __FAST_MATH__
#error "Fast maths reorders operations, so replays from this build would verify nowhere else."
#endif

constexpr double half_turn = std::numbers::pi;

/// The first coefficients of a power series, where `term` gives the one for each power.
template <std::size_t count>
constexpr std::array<double, count> series(auto term) {
  std::array<double, count> coefficients{};
  for (std::size_t power = 0; power < count; ++power) {
    coefficients[power] = term(static_cast<int>(power));
  }
  return coefficients;
}

/// Sums the even and the odd powers apart, so that the processor can work on both at once.
template <std::size_t count>
double sum(const std::array<double, count>& coefficients, double x) {
  static_assert(count % 2 == 0);
  double even = coefficients[count - 2];
  double odd = coefficients[count - 1];
#pragma GCC unroll 8
  for (std::size_t power = count - 2; power > 0; power -= 2) {
    even = even * (x * x) + coefficients[power - 2];
    odd = odd * (x * x) + coefficients[power - 1];
  }
  return even + odd * x;
}

constexpr double factorial(int number) {
  double product = 1;
  for (int factor = 2; factor <= number; ++factor) {
    product *= factor;
  }
  return product;
}

constexpr auto sine_series = series<6>([](int n) { return 1 / factorial(2 * n + 1); });
constexpr auto cosine_series = series<6>([](int n) { return 1 / factorial(2 * n); });
constexpr auto exponential_series = series<14>([](int n) { return 1 / factorial(n); });
/// Of -x², it gives atan(x) / x. Of x², it gives atanh(x) / x.
constexpr auto arctangent_series = series<10>([](int n) { return 1.0 / (2 * n + 1); });

/// Added to a number, this leaves the nearest whole number in the sum's low bits.
constexpr double rounder = 0x1.8p52;

constexpr float small_angle = 0.785F;  // Just under an eighth of a turn.

inline double sine_of_small(double angle) {
  return angle * sum(sine_series, -angle * angle);
}

inline double cosine_of_small(double angle) {
  return sum(cosine_series, -angle * angle);
}

/// The sine of an angle that is first turned by some quarter turns.
double turned_sine(double angle, unsigned quarters) {
  // A quarter turn is split in two, so that a multiple of the first part is exact.
  constexpr double quarter_high = 0x1.921FB544p0;
  constexpr double quarter_low = 0x1.0B4611A626331p-34;
  if (std::abs(angle) > 1e6) {
    angle = std::fmod(angle, 2 * half_turn);
  }
  const double shifted = angle * (2 / half_turn) + rounder;
  const double whole = shifted - rounder;
  const double rest = (angle - whole * quarter_high) - whole * quarter_low;
  const std::uint64_t quadrant = std::bit_cast<std::uint64_t>(shifted) + quarters;
  const double sine = (quadrant & 1U) == 0 ? sine_of_small(rest) : cosine_of_small(rest);
  return (quadrant & 2U) == 0 ? sine : -sine;
}

float angle_of(double y, double x) {
  constexpr double tangent_of_a_sixteenth_turn = std::numbers::sqrt2 - 1;
  const bool steep = std::abs(y) > std::abs(x);
  const double low = std::abs(steep ? x : y);
  const double high = std::abs(steep ? y : x);
  // The series is quick only near 0, so a wide angle is measured from the diagonal.
  const bool wide = low > tangent_of_a_sixteenth_turn * high;
  const double tangent = wide ? (low - high) / (low + high) : low / (high == 0 ? 1 : high);
  double angle = (wide ? half_turn / 4 : 0) + tangent * sum(arctangent_series, -tangent * tangent);
  angle = steep ? half_turn / 2 - angle : angle;
  angle = std::signbit(x) ? half_turn - angle : angle;
  return static_cast<float>(std::copysign(angle, y));
}

/// The third side of a right triangle whose longest side is 1.
double other_side(double side) {
  return std::sqrt((1 - side) * (1 + side));
}

}  // namespace

float sin(float angle) {
  return static_cast<float>(std::abs(angle) < small_angle ? sine_of_small(angle)
                                                          : turned_sine(angle, 0));
}

float cos(float angle) {
  return static_cast<float>(std::abs(angle) < small_angle ? cosine_of_small(angle)
                                                          : turned_sine(angle, 1));
}

float tan(float angle) {
  return static_cast<float>(turned_sine(angle, 0) / turned_sine(angle, 1));
}

float asin(float sine) {
  return angle_of(sine, other_side(sine));
}

float acos(float cosine) {
  return angle_of(other_side(cosine), cosine);
}

float atan(float tangent) {
  return angle_of(tangent, 1);
}

float atan2(float y, float x) {
  return angle_of(y, x);
}

float hypot(float x, float y) {
  return static_cast<float>(std::sqrt(double{x} * x + double{y} * y));
}

double exp(double power) {
  if (std::isnan(power)) {
    return power;
  }
  const double bounded = std::clamp(power, -800.0, 800.0);  // Beyond these it is 0 or infinite.
  const double doublings = (bounded * std::numbers::log2e + rounder) - rounder;
  return std::ldexp(sum(exponential_series, bounded - doublings * std::numbers::ln2),
                    static_cast<int>(doublings));
}

double log(double value) {
  using Limits = std::numeric_limits<double>;
  if (value <= 0 || !std::isfinite(value)) {
    return value == 0 ? -Limits::infinity() : value < 0 ? Limits::quiet_NaN() : value;
  }
  int doublings = 0;
  double rest = std::frexp(value, &doublings);
  if (rest < std::numbers::sqrt2 / 2) {
    rest *= 2;
    --doublings;
  }
  const double ratio = (rest - 1) / (rest + 1);
  return doublings * std::numbers::ln2 + 2 * ratio * sum(arctangent_series, ratio * ratio);
}

double pow(double base, double power) {
  return power == 0 || base == 1 ? 1 : exp(power * log(base));
}

}  // namespace hairpin::maths
