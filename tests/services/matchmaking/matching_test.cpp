#include "services/matchmaking/matching.hpp"

#include <set>

#include "core/maths/random.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using namespace std::chrono_literals;
using matchmaking::WaitingParty;

/// Each race as its tickets' ids, run together.
std::vector<std::string> races_from(const std::vector<WaitingParty>& pool, int grid) {
  std::vector<std::string> races;
  for (const matchmaking::Lineup& lineup : matchmaking::form_races(pool, grid, {})) {
    std::string& ids = races.emplace_back();
    for (const WaitingParty& party : lineup) {
      ids += party.ticket_id;
    }
  }
  return races;
}

TEST(Matching, LikeMeetsLikeWhateverTheOrderOfArrival) {
  EXPECT_THAT(
      races_from({{"a", 10, 1, 4ms}, {"X", 40, 1, 3ms}, {"b", 11, 1, 2ms}, {"Y", 39, 1, 1ms}}, 2),
      ElementsAre("ab", "XY"));
}

TEST(Matching, TheWindowWidensUntilUnlikePlayersMeet) {
  const auto after = [](std::chrono::milliseconds wait) {
    return races_from({{"a", 20, 1, wait}, {"b", 31, 1, 0ms}}, 8);
  };
  EXPECT_THAT(after(2900ms), IsEmpty());
  EXPECT_THAT(after(3100ms), ElementsAre("ab"));
}

TEST(Matching, NobodyWaitsLongForOthersWhoAreNotThereOrNeverNearEnough) {
  EXPECT_THAT(races_from({{"a", 25, 1, 1100ms}}, 8), IsEmpty());
  EXPECT_THAT(races_from({{"a", 25, 1, 1200ms}}, 8), ElementsAre("a"));
  EXPECT_THAT(races_from({{"a", 0, 1, 9s}, {"b", 90, 1, 0ms}}, 8), IsEmpty());
  EXPECT_THAT(races_from({{"a", 0, 1, 10s}, {"b", 90, 1, 0ms}}, 8), ElementsAre("a"));
}

TEST(Matching, APartyThatDoesNotFitIsPassedOverWhole) {
  EXPECT_THAT(races_from({{"a", 25, 3, 3ms}, {"b", 25, 2, 2ms}, {"c", 26, 1, 1ms}}, 4),
              ElementsAre("ac"));
}

TEST(Matching, AnyPoolGivesNoOverfullGridAndNobodyTwiceAndLeavesNobodyWhoHasWaited) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const int grid = 1 + random.below(12);
    std::vector<WaitingParty> pool(random.below(60));
    for (WaitingParty& party : pool) {
      party = {std::to_string(random.next()), random.uniform(0, 50),
               1 + random.below(std::min(grid, 4)),
               std::chrono::milliseconds(random.below(12'000))};
    }
    std::set<std::string> placed;
    for (const matchmaking::Lineup& lineup : matchmaking::form_races(pool, grid, {})) {
      int players = 0;
      for (const WaitingParty& party : lineup) {
        players += party.size;
        ASSERT_TRUE(placed.insert(party.ticket_id).second);
      }
      ASSERT_LE(players, grid);
    }
    for (const WaitingParty& party : pool) {
      ASSERT_TRUE(party.waited < 10s || placed.contains(party.ticket_id));
    }
  }
}

}  // namespace
}  // namespace hairpin::test
