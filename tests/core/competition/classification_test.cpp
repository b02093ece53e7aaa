#include "core/competition/classification.hpp"

#include "core/maths/random.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using race::Status;

/// Cars that finish in the order of their seats, after laps of 30, 20 and 25 s.
struct ThreeLaps {
  explicit ThreeLaps(int racers) {
    for (int seat = 0; seat < racers; ++seat) {
      race::Result result{"", false, seat, seat + 1, true, 20'000, 75'000 + seat, 900 - seat};
      result.coins = 50;
      results.push_back(race::as_simulated(result));
      drives.push_back({{{{30'000}, {20'000}, {25'000}}, 4500, 0}});
    }
  }

  void hand_to_ai(int seat, std::initializer_list<int> laps, int ticks) {
    competition::Tally& tally = drives[seat].tally;
    for (const int lap : laps) {
      tally.laps[lap - 1].by_ai = true;
    }
    tally.ticks_by_ai += ticks;
    tally.ticks_by_player -= ticks;
  }

  std::vector<competition::ClassifiedResult> classified(bool is_time_trial = false) const {
    return competition::classify(results, drives, is_time_trial);
  }

  std::vector<race::Result> results;
  std::vector<competition::Drive> drives;
};

TEST(Classification, APlayerWhoNeverDroveIsLastWithNothingThoughTheirCarWon) {
  ThreeLaps race(2);
  race.hand_to_ai(0, {1, 2, 3}, 4500);
  const auto rows = race.classified();
  EXPECT_EQ(std::pair(rows[0].result.racer, rows[0].result.position), std::pair(1, 1));
  race::Result absent{"", false, 0, 2};
  absent.status = Status::dns;
  absent.ai_share = 1;
  EXPECT_EQ(rows[1].result, absent);
  EXPECT_THAT(rows[1].lap_ms, IsEmpty());
}

TEST(Classification, AQuarterMayBeLeftToTheAiButItsLapIsNotTheBest) {
  ThreeLaps race(2);
  race.hand_to_ai(0, {2}, 1126);
  race.hand_to_ai(1, {2}, 1125);
  const auto rows = race.classified();
  EXPECT_EQ(std::pair(rows[0].result.racer, rows[0].result.status), std::pair(1, Status::finished));
  EXPECT_EQ(rows[0].result.ai_share, 0.25F);
  EXPECT_EQ(rows[0].result.best_lap_ms, 25'000);
  EXPECT_THAT(rows[0].lap_ms, ElementsAre(30'000, 20'000, 25'000));
  EXPECT_EQ(rows[1].result.status, Status::dnf);
  EXPECT_THAT(rows[1].lap_ms, ElementsAre(30'000, 0, 25'000));
}

TEST(Classification, WhoeverLeavesKeepsTheirOwnLapsAndWhoeverIsBannedDoesNot) {
  ThreeLaps race(2);
  race.hand_to_ai(0, {3}, 10);
  race.hand_to_ai(1, {3}, 10);
  race.drives[0].banned = true;
  race.drives[1].left = true;
  const auto rows = race.classified();
  EXPECT_EQ(std::pair(rows[0].result.status, rows[0].result.best_lap_ms),
            std::pair(Status::dnf, 20'000));
  EXPECT_THAT(rows[0].lap_ms, ElementsAre(30'000, 20'000));
  EXPECT_EQ(std::pair(rows[1].result.status, rows[1].result.best_lap_ms),
            std::pair(Status::dsq, 0));
  EXPECT_THAT(rows[1].lap_ms, IsEmpty());
}

TEST(Classification, AgainstTheClockAPlayerWhoLeavesKeepsTheirTimeButOneWhoIsBannedDoesNot) {
  ThreeLaps race(2);
  race.hand_to_ai(0, {}, 3000);
  race.drives[0].left = true;
  EXPECT_EQ(race.classified(true)[0].result.racer, 0);
  EXPECT_EQ(race.classified(true)[0].result.best_lap_ms, 20'000);
  EXPECT_EQ(race.classified(false)[0].result.racer, 1);
  race.drives[0].banned = true;
  EXPECT_EQ(race.classified(true)[1].result.status, Status::dsq);
  EXPECT_EQ(race.classified(true)[1].result.best_lap_ms, 0);
}

TEST(Classification, InAnyRaceThoseWhoFinishedLeadInTheOrderOfTheRoad) {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    ThreeLaps race(1 + random.below(12));
    std::vector<int> finishers;
    for (int seat = 0; seat < std::ssize(race.results); ++seat) {
      const int ticks_by_ai = random.below(2) * 450 * random.below(11);
      race::Result& result = race.results[seat];
      competition::Drive& drive = race.drives[seat];
      race.hand_to_ai(seat, {}, ticks_by_ai);
      result.ai = random.below(4) == 0;
      result.finished = random.below(5) > 0;
      drive.left = random.below(6) == 0;
      drive.banned = random.below(9) == 0;
      if (result.finished && (result.ai || (ticks_by_ai < 1125 && !drive.left && !drive.banned))) {
        finishers.push_back(seat);
      }
    }
    const auto rows = race.classified();
    ASSERT_EQ(rows.size(), race.results.size());
    for (int place = 0; place < std::ssize(rows); ++place) {
      const race::Result& result = rows[place].result;
      ASSERT_EQ(result.position, place + 1);
      ASSERT_EQ(result.finished, place < std::ssize(finishers));
      ASSERT_EQ(result.finished, result.status == Status::finished);
      ASSERT_TRUE(!result.finished || result.racer == finishers[place]);
    }
  }
}

TEST(Tally, ALapIsTheAisIfItDroveAnyTickOfItHoweverTheRaceIsCutUp) {
  using race::EventKind;
  constexpr int green = race::countdown_ticks;
  std::vector<race::Input> inputs(green + 40);
  for (const int tick : {green - 1, green + 10, green + 19, green + 30}) {
    inputs[tick].by_ai = true;
  }
  const std::vector<race::RaceEvent> events{{green + 10, EventKind::lap, 0, 1},
                                            {green + 20, EventKind::lap, 0, 2},
                                            {green + 30, EventKind::lap, 0, 3},
                                            {green + 30, EventKind::finish, 0, 6}};
  for (int cut = green - 2; cut < green + 40; ++cut) {
    const auto later = std::ranges::upper_bound(events, cut, {}, &race::RaceEvent::tick);
    std::vector<competition::Tally> tallies(1);
    competition::add_to_tallies(0, std::span(inputs).first(cut), {events.begin(), later}, tallies);
    competition::add_to_tallies(cut, std::span(inputs).subspan(cut), {later, events.end()},
                                tallies);
    const competition::Tally& tally = tallies[0];
    ASSERT_EQ(tally.laps.size(), 3);
    EXPECT_THAT((std::array{tally.laps[0].by_ai, tally.laps[1].by_ai, tally.laps[2].by_ai}),
                ElementsAre(false, true, false));
    EXPECT_EQ(std::pair(tally.ticks_by_player, tally.ticks_by_ai), std::pair(28, 2));
  }
}

}  // namespace
}  // namespace hairpin::test
