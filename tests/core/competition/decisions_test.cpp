#include "core/competition/decisions.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using competition::Ranking;

/// Each racer's laps and seconds, the winner first. 0 s did not finish. Slots are in that order.
std::vector<race::Result> at_the_flag(const std::vector<std::pair<int, int>>& racers) {
  std::vector<race::Result> results;
  for (const auto& [laps, seconds] : racers) {
    const int slot = static_cast<int>(results.size());
    results.push_back(race::as_simulated({.name = "",
                                          .ai = slot % 2 == 1,
                                          .position = slot + 1,
                                          .finished = seconds > 0,
                                          .best_lap_ms = 20'000 + 100 * slot,
                                          .total_ms = 1000 * seconds,
                                          .score = 900 - slot,
                                          .slot = slot,
                                          .laps = laps}));
  }
  return results;
}

std::vector<int> decided_order(const std::vector<race::Result>& results,
                               const std::vector<competition::Decision>& decisions,
                               Ranking ranking = Ranking::total_time) {
  std::vector<int> slots;
  for (const competition::DecidedResult& row : apply_decisions(results, decisions, ranking)) {
    slots.push_back(row.result.slot);
    EXPECT_EQ(row.result.position, slots.size());
  }
  return slots;
}

TEST(Decisions, AddedTimeDropsARacerBehindThoseItPassesAndATieKeepsItsOrder) {
  const auto results = at_the_flag({{3, 60}, {3, 62}, {3, 65}});
  EXPECT_THAT(decided_order(results, {{0, 2000}}), ElementsAre(0, 1, 2));
  EXPECT_THAT(decided_order(results, {{0, 2001}}), ElementsAre(1, 0, 2));
  EXPECT_THAT(decided_order(results, {{0, 3000}, {0, 3000}}), ElementsAre(1, 2, 0));
  EXPECT_THAT(decided_order(results, {{0, 3000}, {1, 4000}}), ElementsAre(0, 2, 1));
  const std::vector<competition::Decision> twice{{0, 3000}, {0, 4000}};
  const competition::DecidedResult last =
      apply_decisions(results, twice, Ranking::total_time).back();
  EXPECT_EQ(std::pair(last.result.total_ms, last.added_ms), std::pair(67'000, 7000));
}

TEST(Decisions, NoAddedTimePutsARacerBehindALappedCarOrOneThatDidNotFinish) {
  const auto results = at_the_flag({{3, 60}, {3, 70}, {2, 61}, {2, 75}, {3, 0}});
  EXPECT_THAT(decided_order(results, {{0, 600'000}}), ElementsAre(1, 0, 2, 3, 4));
  EXPECT_THAT(decided_order(results, {{2, 600'000}, {4, 5000}}), ElementsAre(0, 1, 3, 2, 4));
  EXPECT_THAT(decided_order(at_the_flag({{0, 60}, {0, 70}, {0, 61}}), {{0, 11'000}}),
              ElementsAre(1, 0, 2))
      << "The laps of the earliest races were not counted.";
}

TEST(Decisions, TheDisqualifiedGoLastWithNothingWhateverElseWasDecided) {
  const auto results = at_the_flag({{3, 60}, {3, 62}, {1, 0}, {0, 0}});
  const std::vector<competition::Decision> decisions{{0, 5000}, {2, 0, true}, {0, 0, true}};
  EXPECT_THAT(decided_order(results, decisions), ElementsAre(1, 3, 0, 2));
  const auto [result, added_ms] = apply_decisions(results, decisions, Ranking::total_time)[2];
  EXPECT_EQ(result.status, race::Status::dsq);
  EXPECT_FALSE(result.finished);
  EXPECT_THAT((std::array{result.total_ms, result.best_lap_ms, result.score, added_ms}),
              testing::Each(0));
}

TEST(Decisions, AgainstTheClockTimeIsAddedToTheBestLapAndAScoreTakesNone) {
  const auto results = at_the_flag({{2, 90}, {5, 60}, {1, 70}});
  EXPECT_THAT(decided_order(results, {{0, 150}}, Ranking::best_lap), ElementsAre(1, 0, 2));
  EXPECT_THAT(decided_order(results, {{1, 60'000}}, Ranking::score), ElementsAre(0, 1, 2));
  EXPECT_THAT(decided_order(results, {{0, 0, true}}, Ranking::score), ElementsAre(1, 2, 0));
}

RC_GTEST_PROP(Decisions, CostOnlyThoseTheyNameWhateverTheirOrder, ()) {
  std::vector<std::pair<int, int>> racers(*rc::gen::inRange(1, 12));
  for (auto& [laps, seconds] : racers) {
    laps = *rc::gen::inRange(0, 4);
    seconds = laps == 0 ? 0 : *rc::gen::inRange(60, 70);
  }
  std::ranges::sort(racers, {}, [](auto each) { return std::pair(-each.first, each.second); });
  const std::vector<race::Result> results = at_the_flag(racers);
  const auto ranking = *rc::gen::element(Ranking::total_time, Ranking::best_lap, Ranking::score);
  std::vector<competition::Decision> decisions(*rc::gen::inRange(0, 5));
  for (competition::Decision& decision : decisions) {
    decision = {*rc::gen::inRange(0, static_cast<int>(results.size())), *rc::gen::inRange(0, 9000),
                *rc::gen::inRange(0, 4) == 0};
  }

  const auto decided = apply_decisions(results, decisions, ranking);
  RC_ASSERT(decided.size() == results.size());
  int last_untouched = -1;
  for (auto [result, added_ms] : decided) {
    if (std::ranges::count(decisions, result.slot, &competition::Decision::slot) == 0) {
      RC_ASSERT(result.slot > last_untouched);
      last_untouched = result.slot;
      RC_ASSERT(result.position <= results[result.slot].position);
      result.position = results[result.slot].position;
      RC_ASSERT(result == results[result.slot]);
    }
  }
  const std::vector<int> order = decided_order(results, decisions, ranking);
  std::ranges::reverse(decisions);
  RC_ASSERT(decided_order(results, decisions, ranking) == order);
}

}  // namespace
}  // namespace hairpin::test
