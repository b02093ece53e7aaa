#include "core/competition/race_rating.hpp"

#include "core/maths/random.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

competition::Contender contender_at(int position, race::Status status, int score = 0) {
  competition::Contender contender;
  contender.result.position = position;
  contender.result.status = status;
  contender.result.score = score;
  return contender;
}

/// Some did not finish, and some came together.
std::vector<competition::Contender> random_contenders(Random& random) {
  std::vector<competition::Contender> field;
  const int count = 2 + random.below(9);
  const int finishers = random.below(count + 1);
  for (int place = 1; place <= count; ++place) {
    const auto status = static_cast<race::Status>(place <= finishers ? 0 : 1 + random.below(3));
    competition::Contender& each = field.emplace_back(contender_at(place, status, random.below(3)));
    each.rating = {5 + 40.0 * random.uniform(), 1 + 7.33 * random.uniform()};
    each.party = random.below(2) == 0 ? std::optional(random.below(3)) : std::nullopt;
  }
  return field;
}

TEST(RaceRating, StrangersWhoAllFinishGetOpenSkillsValues) {
  std::vector<competition::Contender> field;
  for (const int position : {2, 5, 6}) {
    field.push_back(contender_at(position, race::Status::finished, 6 - position));
  }
  const auto expected =
      competition::rate(std::vector<competition::Placing>{{{}, 1}, {{}, 2}, {{}, 3}});
  for (const bool by_score : {false, true}) {
    const auto after = competition::rate_race(field, by_score);
    for (std::size_t i = 0; i < field.size(); ++i) {
      EXPECT_NEAR(after[i].value().mu, expected[i].mu, 1e-12);
      EXPECT_NEAR(after[i].value().sigma, expected[i].sigma, 1e-12);
    }
  }
}

TEST(RaceRating, WhoeverDoesNotFinishNeverGainsAndLosesToAnyStrangerWhoDid) {
  Random random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    const std::vector<competition::Contender> field = random_contenders(random);
    const auto after = competition::rate_race(field, trial % 2 == 0);
    for (std::size_t i = 0; i < field.size(); ++i) {
      const competition::Contender& own = field[i];
      if (own.result.status == race::Status::finished) {
        continue;
      }
      ASSERT_EQ(after[i].has_value(), std::ranges::any_of(field, [&](const auto& other) {
                  return other.result.status == race::Status::finished &&
                         (!own.party || own.party != other.party);
                }));
      const competition::Rating rating = after[i].value_or(own.rating);
      ASSERT_EQ(rating.mu < own.rating.mu, after[i].has_value());
      ASSERT_LE(rating.shown(), own.rating.shown());
    }
  }
}

TEST(RaceRating, ThePlayersOwnPartyMakesNoDifferenceToTheirRating) {
  Random random(2);
  for (int trial = 0; trial < 500; ++trial) {
    std::vector<competition::Contender> field = random_contenders(random);
    std::swap(field.front(), field[random.below(static_cast<int>(field.size()))]);
    field.front().party = 0;
    const std::optional<competition::Rating> with_party =
        competition::rate_race(field, false).front();
    field.erase(std::remove_if(field.begin() + 1, field.end(),
                               [](const competition::Contender& each) { return each.party == 0; }),
                field.end());
    const std::optional<competition::Rating> alone = competition::rate_race(field, false).front();
    ASSERT_EQ(with_party.has_value(), alone.has_value());
    ASSERT_EQ(with_party.value_or(competition::Rating()).shown(),
              alone.value_or(competition::Rating()).shown());
  }
}

TEST(RaceRating, WhereTheClockFinishesEveryoneAParkedPlayerBeatsNobody) {
  const std::vector field{contender_at(1, race::Status::finished),
                          contender_at(2, race::Status::finished),
                          contender_at(3, race::Status::dnf)};
  const auto after = competition::rate_race(field, true);
  EXPECT_FALSE(after[0] || after[1]);
  EXPECT_LT(after[2].value().shown(), 0) << "Leaving is still no way out of a duel.";
}

TEST(RaceRating, ADrawnDuelFavoursNeitherSeat) {
  const auto after = competition::rate_race(std::vector{contender_at(1, race::Status::finished, 1),
                                                        contender_at(2, race::Status::finished, 1)},
                                            true);
  EXPECT_EQ(after[0].value().mu, after[1].value().mu);
}

}  // namespace
}  // namespace hairpin::test
