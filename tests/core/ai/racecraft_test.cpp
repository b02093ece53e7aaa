// A sample of the set pieces. `./run bench racecraft` runs them all, on every circuit.

#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "tests/support/scenarios.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using race::Result;

/// A shipped circuit, or one of the real ones, which lie outside the repository.
class Racecraft : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() == "Shipped") {
      scenarios.emplace(shipped_track("marten-park"));
      return;
    }
    const auto checkout = std::filesystem::canonical(content_folder()).parent_path();
    const char* named = std::getenv("HAIRPIN_TEST_CIRCUITS");
    const std::filesystem::path circuits =
        named != nullptr ? named : checkout.parent_path() / "shared/circuits";
    const auto file = circuits / "centre" / (GetParam() + ".csv");
    if (!std::filesystem::exists(file)) {
      GTEST_SKIP() << file
                   << " is absent. docs/performance.md says where to get the real circuits.";
    }
    scenarios.emplace(track_from(read_file(file)));
  }

  std::optional<Scenarios> scenarios;
};

TEST_P(Racecraft, PassesParkedAndSlowCarsWithoutContactAndRejoinsTheLine) {
  EXPECT_THAT(scenarios->pass_obstacles(10), testing::IsEmpty());
}

TEST_P(Racecraft, TheFastestDriverComesThroughAPackOfTwenty) {
  const std::vector<Result> results = scenarios->fastest_from_last(1);
  EXPECT_EQ(sum_of(results, &Result::finished), 20);
  EXPECT_EQ(sum_of(results, &Result::penalties), 0);
  EXPECT_LE(sum_of(results, &Result::resets), 1);
  EXPECT_LT(sum_of(results, &Result::contacts), 0.3 * 20 * 3);
  EXPECT_LE(results.back().position, 12);
}

TEST_P(Racecraft, TwelveCarsPitTogetherWithNoContactAndNoSpeeding) {
  for (const Result& result : scenarios->pit_together(1, 12)) {
    EXPECT_TRUE(result.finished) << result.racer;
    EXPECT_EQ(result.pit_stops, 1) << result.racer;
    EXPECT_EQ(result.contacts + result.resets + result.penalties, 0) << result.racer;
  }
}

INSTANTIATE_TEST_SUITE_P(Circuits, Racecraft,
                         testing::Values("Shipped", "Monza", "Norisring", "Suzuka"),
                         [](const auto& test) { return test.param; });

TEST(PitStop, AFullGridSharesTooFewBoxes) {
  const TrackPointer track = shipped_track();
  ASSERT_LT(track->road.pit_lane().value().boxes, 16);
  const std::vector<Result> results = Scenarios(track).pit_together(1, race::max_racers);
  EXPECT_EQ(sum_of(results, &Result::pit_stops), race::max_racers);
  EXPECT_EQ(sum_of(results, &Result::resets) + sum_of(results, &Result::penalties), 0);
}

}  // namespace
}  // namespace hairpin::test
