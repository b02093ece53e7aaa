#include "core/competition/rating.hpp"

#include "core/maths/random.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using competition::Placing;

/// The figures are those of openskill.js.
TEST(Rating, ThreeNewcomersGetThePublishedValues) {
  const auto after = competition::rate(std::vector<Placing>{{{}, 2}, {{}, 1}, {{}, 3}}, 0);
  EXPECT_NEAR(after[1].mu, 27.868876552746237, 1e-12);
  EXPECT_NEAR(after[0].mu, 25.717219138186557, 1e-12);
  EXPECT_NEAR(after[2].mu, 21.413904309067206, 1e-12);
  EXPECT_NEAR(after[1].sigma, 8.204837030780652, 1e-12);
  EXPECT_NEAR(after[0].sigma, 8.057829747583874, 1e-12);
  EXPECT_NEAR(after[2].sigma, 8.057829747583874, 1e-12);
}

TEST(Rating, AnUpsetMovesMoreThanTheExpectedAndATieOfEqualsNotAtAll) {
  const competition::Rating strong{35, 3};
  const competition::Rating weak{20, 3};
  const auto expected = competition::rate(std::vector<Placing>{{strong, 1}, {weak, 2}});
  const auto upset = competition::rate(std::vector<Placing>{{strong, 2}, {weak, 1}});
  EXPECT_GT(upset[1].mu - weak.mu, 3 * (expected[0].mu - strong.mu));
  EXPECT_NEAR(competition::rate(std::vector<Placing>{{weak, 1}, {weak, 1}})[0].mu, weak.mu, 1e-12);
}

TEST(Rating, ManyRacesSortPlayersByTheirHiddenPace) {
  Random random(1);
  std::vector<Placing> players(6);
  for (int race = 0; race < 300; ++race) {
    for (int i = 0; i < 6; ++i) {
      players[i].place = 100 * i + random.below(300);
    }
    std::ranges::transform(competition::rate(players), players.begin(),
                           [](competition::Rating rating) { return Placing{rating}; });
  }
  EXPECT_TRUE(std::ranges::is_sorted(players, std::greater(),
                                     [](const Placing& each) { return each.rating.mu; }));
  EXPECT_LT(players[2].rating.sigma, 3);
}

}  // namespace
}  // namespace hairpin::test
