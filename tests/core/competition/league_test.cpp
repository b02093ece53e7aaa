#include "core/competition/league.hpp"

#include <bit>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/maths/random.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using competition::LeagueSession;
using competition::LeagueStanding;
using competition::PointsSystem;
using competition::RoundResults;
using Season = std::vector<RoundResults>;

/// Each letter is a driver, the winner first. A dot is the AI, and those after a slash retired.
LeagueSession race_of(std::string_view order) {
  LeagueSession session;
  race::Status status = race::Status::finished;
  for (const char letter : order) {
    if (letter == '/') {
      status = race::Status::dnf;
    } else {
      session.results.push_back({letter == '.' ? "" : std::string(1, letter), status});
    }
  }
  return session;
}

LeagueSession with_laps(LeagueSession session, const std::vector<int>& laps_ms,
                        race::SessionKind kind = race::SessionKind::race) {
  session.kind = kind;
  for (std::size_t i = 0; i < laps_ms.size(); ++i) {
    session.results.at(i).best_lap_ms = laps_ms[i];
  }
  return session;
}

/// Such as "1 A 10, 2 B 6".
std::string table_text(const std::vector<LeagueStanding>& table) {
  std::string text;
  for (const LeagueStanding& row : table) {
    text += (text.empty() ? "" : ", ") + std::to_string(row.position) + " " + row.id + " " +
            std::to_string(row.points);
  }
  return text;
}

std::string table_after(const Season& season, const PointsSystem& system = {{10, 6, 4}}) {
  return table_text(competition::driver_standings(season, system));
}

TEST(League, OnlyThoseWhoFinishScoreAndTheAiKeepsItsPlace) {
  EXPECT_EQ(table_after({{race_of("A.BC")}}), "1 A 10, 2 B 4, 3 C 0");
  EXPECT_EQ(table_after({{race_of("A/B")}}), "1 A 10, 2 B 0");
}

TEST(League, PoleIsTheBestLapOfAllQualifyingAndPracticeCountsForNothing) {
  const auto qualifying = race::SessionKind::qualifying;
  const RoundResults round{with_laps(race_of("DC"), {100, 200}, race::SessionKind::practice),
                           with_laps(race_of("AB"), {900, 950}, qualifying),
                           with_laps(race_of("BA"), {880, 890}, qualifying), race_of("AB")};
  EXPECT_EQ(table_after({round}, {{10, 6}, 3, 1}), "1 A 10, 2 B 9");
}

TEST(League, TheFastestLapOfEachRaceMustComeFromAFinisher) {
  const RoundResults round{with_laps(race_of("AB/C"), {900, 800, 700}),
                           with_laps(race_of("AB."), {900, 800, 700})};
  EXPECT_EQ(table_after({round}, {{10, 6}, 3, 1}), "1 A 20, 2 B 13, 3 C 0");
}

TEST(League, AMissedRoundCanBeDroppedButOneRoundAlwaysCounts) {
  const Season season{{race_of("AB")}, {race_of("B")}, {race_of("AB")}};
  EXPECT_EQ(table_after(season), "1 B 22, 2 A 20");
  EXPECT_EQ(table_after(season, {{10, 6}, 0, 0, 1}), "1 A 20, 2 B 16");
  EXPECT_EQ(table_after({{race_of("AB")}}, {{10, 6}, 0, 0, 5}), "1 A 10, 2 B 6");
}

TEST(League, EqualPointsGoToTheBestFinishesAndThenToTheLatestRound) {
  EXPECT_EQ(table_after({{race_of("BA")}, {race_of("..A")}}), "1 B 10, 2 A 10");
  EXPECT_EQ(table_after({{race_of("A")}, {race_of("B")}, {race_of("....A")}}), "1 A 10, 2 B 10");
  EXPECT_EQ(table_after({{race_of("AB")}, {race_of("BA")}}), "1 B 16, 2 A 16");
  EXPECT_EQ(table_after({{race_of("ABC"), race_of("BAC")}}), "1 A 16, 1 B 16, 3 C 8");
}

TEST(League, AClassHasItsOwnPlacesAndFastestLap) {
  const Season season{{with_laps(race_of("A.bCd"), {1, 2, 5, 3, 4})}};
  const auto is_small = [](const std::string& id) { return id >= "a"; };
  EXPECT_EQ(table_after(competition::only_drivers(season, is_small), {{10, 6}, 0, 1}),
            "1 b 10, 2 d 7");
}

TEST(League, ATeamHasThePointsThatCountForItsDrivers) {
  const Season season{{race_of("ABCD")}, {race_of("DCBA")}};
  const auto drivers = competition::driver_standings(season, {{10, 6, 4, 1}, 0, 0, 1});
  std::map<std::string, std::string> teams{{"A", "Solo"}, {"B", "Pair"}, {"C", "Pair"}};
  EXPECT_EQ(table_text(competition::team_standings(
                drivers, [&](const std::string& id) { return teams[id]; })),
            "1 Pair 12, 2 Solo 10");
}

TEST(League, ItsRatingIgnoresTheAiAndThoseWhoDidNotStart) {
  LeagueSession session = race_of("A.B/CD");
  session.results.push_back({"E", race::Status::dns});
  const auto ratings = competition::league_ratings(Season{{session}});
  const auto expected =
      competition::rate(std::vector<competition::Placing>{{{}, 1}, {{}, 2}, {{}, 3}, {{}, 3}});
  ASSERT_EQ(ratings.size(), 4U);
  EXPECT_DOUBLE_EQ(ratings.at("A").mu, expected[0].mu);
  EXPECT_DOUBLE_EQ(ratings.at("D").mu, expected[3].mu);
}

/// Up to six rounds of one race, each with some of six drivers.
Season random_season(std::uint32_t seed) {
  Random random(seed);
  Season season(1 + random.below(6));
  for (RoundResults& round : season) {
    std::string order = "ABCDEF/";
    for (int last = 7; last > 1; --last) {
      std::swap(order[last - 1], order[random.below(last)]);
    }
    round.push_back(race_of(order.substr(random.below(4))));
  }
  return season;
}

RC_GTEST_PROP(LeagueSeasons, CountEachDriversBestRounds, (std::uint32_t seed)) {
  const Season season = random_season(seed);
  const PointsSystem system{{10, 6, 4, 1}, 0, 0, *rc::gen::inRange(0, 7)};
  const auto counted = std::max<std::ptrdiff_t>(std::ssize(season) - system.dropped_rounds, 1);
  const auto table = competition::driver_standings(season, system);
  RC_ASSERT(std::ranges::is_sorted(table, std::greater(), &LeagueStanding::points));
  for (const LeagueStanding& row : table) {
    int best = 0;
    for (unsigned chosen = 0; chosen < 1U << season.size(); ++chosen) {
      int sum = 0;
      for (std::size_t round = 0; round < season.size(); ++round) {
        sum += ((chosen >> round) & 1U) != 0 ? row.rounds.at(round).points : 0;
      }
      best = std::popcount(chosen) == counted ? std::max(best, sum) : best;
    }
    RC_ASSERT(row.points == best);
  }
}

RC_GTEST_PROP(LeagueSeasons, NeverCostADriverAPlaceForAnotherWin, (std::uint32_t seed)) {
  const auto position_of_a = [](const Season& season) {
    const auto table = competition::driver_standings(season, {{10, 6, 4, 1}});
    const auto found = std::ranges::find(table, "A", &LeagueStanding::id);
    return found == table.end() ? 7 : found->position;
  };
  Season season = random_season(seed);
  const int before = position_of_a(season);
  season.push_back({race_of("A")});
  RC_ASSERT(position_of_a(season) <= before);
}

}  // namespace
}  // namespace hairpin::test
