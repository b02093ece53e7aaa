#include "core/competition/safety.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using competition::SafetyClass;
using SafetyRecords = std::vector<competition::SafetyRecord>;

double safety_after(const SafetyRecords& first, const SafetyRecords& then = {}) {
  SafetyRecords all = first;
  all.insert(all.end(), then.begin(), then.end());
  return competition::safety_rating(all);
}

TEST(SafetyRating, StartsInTheMiddleAndStaysThereAtOnePointInTwentyCorners) {
  EXPECT_EQ(safety_after({}), 50);
  EXPECT_NEAR(safety_after(SafetyRecords(30, {40, 2})), 50, 1e-9);
  EXPECT_NEAR(safety_after(SafetyRecords(300, {40, 6})), 25, 0.01);
}

TEST(SafetyRating, OneRaceIsNotEnoughToBeClassedButAFewAre) {
  const auto class_after = [](int races, int points) {
    return competition::safety_class(safety_after(SafetyRecords(races, {40, points})));
  };
  EXPECT_EQ(class_after(1, 0), SafetyClass::ordinary);
  EXPECT_EQ(class_after(1, 4), SafetyClass::ordinary);
  EXPECT_EQ(class_after(3, 0), SafetyClass::clean);
  EXPECT_EQ(class_after(3, 8), SafetyClass::rough);
}

TEST(SafetyRating, RecentDrivingWeighsMost) {
  const SafetyRecords clean(50, {40, 0});
  const SafetyRecords rough(50, {40, 8});
  EXPECT_GT(safety_after(rough, clean), 75);
  EXPECT_LT(safety_after(clean, rough), 25);
}

RC_GTEST_PROP(SafetyRating, NeverRisesForAPointNorFallsForACleanRace, ()) {
  SafetyRecords records(*rc::gen::inRange(1, 40));
  for (competition::SafetyRecord& record : records) {
    record = {*rc::gen::inRange(0, 3000), *rc::gen::inRange(0, 200)};
  }
  const double rating = safety_after(records);
  RC_ASSERT(rating > 0.0);
  RC_ASSERT(rating <= 100.000'001);
  RC_ASSERT(safety_after(records, {{*rc::gen::inRange(1, 100), 0}}) >= rating - 1e-9);
  ++records[*rc::gen::inRange<std::size_t>(0, records.size())].incident_points;
  RC_ASSERT(safety_after(records) <= rating + 1e-9);
}

}  // namespace
}  // namespace hairpin::test
