#include "services/race_instance/orders.hpp"

#include "services/race_instance/finished_race.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

v1::CreateRaceRequest request_for(int players, int grid) {
  v1::CreateRaceRequest request;
  request.mutable_format()->set_laps(1);
  request.mutable_format()->set_grid(grid);
  for (int player = 1; player <= players; ++player) {
    request.add_players()->set_id(fmt::format("Player {}", player));
  }
  return request;
}

TEST(Orders, TheAiIsPitchedAtTheGridsRating) {
  const auto skills_at = [](double rating) {
    v1::CreateRaceRequest request = request_for(0, 16);
    request.set_rating(rating);
    const auto entrants = race_instance::settings_of(request, *shipped_track(), 1).entrants;
    const auto [lowest, highest] = std::ranges::minmax(entrants, {}, &rules::Entrant::skill);
    return std::pair(lowest.skill, highest.skill);
  };
  EXPECT_LT(skills_at(12).second, skills_at(25).first);
  EXPECT_LT(skills_at(25).second, skills_at(38).first);
  EXPECT_GE(skills_at(-100).first, 0);
  EXPECT_LE(skills_at(100).second, 1);
}

TEST(Orders, ACarsNameIsNeverTakenForAPath) {
  v1::CreateRaceRequest request = request_for(1, 1);
  request.add_cars()->set_name(fixture("../../content/cars/gt.json"));
  EXPECT_THAT(error_of([&] { race_instance::settings_of(request, *shipped_track(), 1); }),
              HasSubstr("no car"));
}

TEST(Orders, WhoeverLeavesCountsAsAbandoningAndWhoeverNeverCameIsNotRated) {
  SimulatedRace race(3, 0);
  race.join(0);
  SimulatedRace::Player& leaver = race.join(1);
  race.run(30);
  leaver.running = false;
  race.run_to_the_flag();
  rules::RaceSettings settings = settings_on(*shipped_track(), 3);
  settings.ranked = true;
  const v1::FinishedRace finished =
      race_instance::finished_race(request_for(3, 3), settings, *race.report);
  ASSERT_EQ(finished.contenders_size(), 2);
  EXPECT_FALSE(finished.contenders(0).abandoned());
  EXPECT_TRUE(finished.contenders(1).abandoned());
  ASSERT_EQ(finished.laps_size(), 1) << "What the AI drove does not rank.";
  for (const v1::RacerResult& result : finished.race().results()) {
    EXPECT_THAT(result.lap_ms(), ElementsAre(result.total_ms()));
  }
}

TEST(Orders, AClientInSlowMotionGainsNothingOnTheServersClock) {
  const auto lap_with = [](double clock_rate) {
    SimulatedRace race(1, 0);
    race.join(0).clock_rate = clock_rate;
    race.run_to_the_flag();
    return race.report->standings[0].ranked_lap_ms;
  };
  const int honest = lap_with(1);
  EXPECT_GT(honest, 0);
  EXPECT_THAT(lap_with(0.5), testing::AnyOf(0, testing::Ge(honest)));
}

TEST(Orders, ARaceThatNobodyComesToIsDroppedWithNoResult) {
  SimulatedRace race(2, 1);
  race.run(race_instance::token_lifetime_seconds - 1);
  EXPECT_EQ(race.race().tick(), 0);
  race.run(2);
  race.archivist.work();
  EXPECT_EQ(race.host.races_running(), 0);
  EXPECT_EQ(race.archivist.open_archives(), 0);
  EXPECT_FALSE(race.report);
}

}  // namespace
}  // namespace hairpin::test
