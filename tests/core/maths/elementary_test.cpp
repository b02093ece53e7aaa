#include "core/maths/elementary.hpp"

#include <fmt/format.h>

#include "core/maths/geometry.hpp"
#include "core/maths/random.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

/// Whether `found` is one of the two floats on either side of `exact`.
testing::AssertionResult is_next_to(float found, double exact) {
  constexpr float far = std::numeric_limits<float>::infinity();
  if (std::nextafter(found, -far) < exact && exact < std::nextafter(found, far)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << fmt::format("{} is not next to {}", found, exact);
}

/// Either sign, and any size from a billionth to `largest`.
float of_any_size(Random& random, float largest) {
  const float size = std::exp(random.uniform(std::log(1e-9F), std::log(largest)));
  return random.below(2) == 0 ? size : -size;
}

TEST(Elementary, AnglesAreAsRightAsAFloatCanBe) {
  Random random(1);
  for (int i = 0; i < 50'000; ++i) {
    const float x = of_any_size(random, 1e5F);
    const float y = i % 2 == 0 ? of_any_size(random, 1e5F) : x * random.uniform(-3, 3);
    const float share = i % 2 == 0 ? of_any_size(random, 1) : random.uniform(-1, 1);
    ASSERT_TRUE(is_next_to(maths::sin(x), std::sin(double{x})));
    ASSERT_TRUE(is_next_to(maths::cos(x), std::cos(double{x})));
    ASSERT_TRUE(is_next_to(maths::tan(x), std::tan(double{x})));
    ASSERT_TRUE(is_next_to(maths::atan(x), std::atan(double{x})));
    ASSERT_TRUE(is_next_to(maths::atan2(y, x), std::atan2(double{y}, double{x})));
    ASSERT_TRUE(is_next_to(maths::hypot(x, y), std::hypot(double{x}, double{y})));
    ASSERT_TRUE(is_next_to(maths::asin(share), std::asin(double{share})));
    ASSERT_TRUE(is_next_to(maths::acos(share), std::acos(double{share})));
  }
}

TEST(Elementary, PowersAreRightToTwelveDigits) {
  Random random(2);
  for (int i = 0; i < 50'000; ++i) {
    const double power = of_any_size(random, 20);
    const double base = std::abs(of_any_size(random, 1e9F));
    ASSERT_NEAR(maths::exp(power) / std::exp(power), 1, 1e-12);
    ASSERT_NEAR(maths::log(base) / std::log(base), 1, 1e-12);
    ASSERT_NEAR(maths::pow(base, power) / std::pow(base, power), 1, 1e-12);
  }
}

TEST(Elementary, EdgesAreThoseOfTheCLibrary) {
  constexpr float far = std::numeric_limits<float>::infinity();
  for (const float y : {0.0F, -0.0F, 1.0F, -1.0F}) {
    for (const float x : {0.0F, -0.0F, 1.0F, -1.0F, far, -far}) {
      EXPECT_EQ(maths::atan2(y, x), std::atan2(y, x)) << y << ", " << x;
    }
  }
  EXPECT_EQ(maths::acos(1), 0);
  EXPECT_EQ(maths::acos(-1), pi);
  EXPECT_TRUE(std::isnan(maths::acos(1.5F)));
  EXPECT_TRUE(std::isnan(maths::sin(far)));
  EXPECT_LE(std::abs(maths::sin(3e38F)), 1);
  EXPECT_EQ(maths::exp(-far), 0);
  EXPECT_EQ(maths::exp(1000), far);
  EXPECT_EQ(maths::log(0), -far);
  EXPECT_TRUE(std::isnan(maths::log(-1)));
  EXPECT_EQ(maths::pow(0, 0.5), 0);
  EXPECT_EQ(maths::pow(0, 0), 1);
}

TEST(Elementary, RotationsAreThoseOfGlm) {
  Random random(3);
  for (int i = 0; i < 1000; ++i) {
    const Vec3 axis = glm::normalize(Vec3{random.uniform(-1, 1), random.uniform(-1, 1), 0.3F});
    const float angle = of_any_size(random, 7);
    const float share = random.uniform();
    const Quat from = glm::angleAxis(random.uniform(-7, 7), z_axis);
    const Quat to = from * angle_axis(angle, axis);
    ASSERT_LT(glm::length(to - from * glm::angleAxis(angle, axis)), 1e-6F);
    ASSERT_LT(glm::length(slerp(from, to, share) - glm::slerp(from, to, share)), 1e-5F);
  }
}

}  // namespace
}  // namespace hairpin::test
