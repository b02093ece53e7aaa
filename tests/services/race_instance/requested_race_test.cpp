#include "client/netcode/replay_player.hpp"
#include "services/common/race_records.hpp"
#include "services/race_instance/finished_race.hpp"
#include "services/race_instance/requested_settings.hpp"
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

TEST(RequestedRace, TheAiIsPitchedAtTheGridsRating) {
  const auto skills_at = [](double rating) {
    v1::CreateRaceRequest request = request_for(0, 16);
    request.set_rating(rating);
    const auto entrants = race_instance::settings_of(request, *shipped_track(), 1).entrants;
    const auto [lowest, highest] = std::ranges::minmax(entrants, {}, &race::Entrant::skill);
    return std::pair(lowest.skill, highest.skill);
  };
  EXPECT_LT(skills_at(12).second, skills_at(25).first);
  EXPECT_LT(skills_at(25).second, skills_at(38).first);
  EXPECT_GE(skills_at(-100).first, 0);
  EXPECT_LE(skills_at(100).second, 1);
}

TEST(RequestedRace, ACarsNameIsNeverTakenForAPath) {
  v1::CreateRaceRequest request = request_for(1, 1);
  request.add_cars()->set_name(fixture("../../content/cars/gt.json"));
  EXPECT_THAT(error_of([&] { race_instance::settings_of(request, *shipped_track(), 1); }),
              HasSubstr("no car"));
}

TEST(RequestedRace, OnlyWhoeverDroveIsCreditedAndEveryoneWithASeatIsRated) {
  SimulatedRace race(3, 0);
  race.join(0);
  SimulatedRace::Player& leaver = race.join(1);
  race.run(30);
  leaver.running = false;
  race.run_to_the_flag();
  race::Settings settings = settings_on(*shipped_track(), 3);
  settings.ranked = true;
  v1::CreateRaceRequest request = request_for(3, 3);
  for (const int party : {0, 0, 1}) {
    request.add_parties(party);
  }
  const v1::FinishedRace finished = race_instance::finished_race(request, settings, *race.report);
  ASSERT_EQ(finished.contenders_size(), 3);
  EXPECT_TRUE(finished.contenders(1).has_party());
  EXPECT_EQ(finished.contenders(2).party(), 1);
  ASSERT_EQ(finished.laps_size(), 1) << "What the AI drove does not rank.";
  const auto& results = finished.race().results();
  EXPECT_THAT(results[0].lap_ms(), ElementsAre(results[0].total_ms()));
  EXPECT_THAT((std::array{results[0].status(), results[1].status(), results[2].status()}),
              ElementsAre("finished", "dnf", "dns"));
  EXPECT_THAT(results[1].ai_share(), AllOf(testing::Gt(0.25F), testing::Lt(1.0F)));
  EXPECT_EQ(results[2].ai_share(), 1);
  EXPECT_THAT(results[2].lap_ms(), IsEmpty());

  const std::string package = track::load_track(track::find_track("proving-ground")).package;
  netcode::ReplayPlayer player(
      replay::read_replay(replay::with_track(finished.recording(), package), "race"));
  const auto as_stored = [](const race::Result& result) {
    v1::RacerResult message = services::to_message(result);
    message.mutable_lap_ms()->Resize(result.laps, 0);
    return services::from_message(message);
  };
  EXPECT_TRUE(std::ranges::equal(player.results(), results, {}, as_stored, services::from_message));
  const race::Standing absent = player.view_at(player.last_seconds(), 2).own().standing;
  EXPECT_EQ(absent.position, 3);
  EXPECT_EQ(absent.best_lap_ms, 0);

  // A lap that was driven before leaving ranks, and one before a ban does not.
  using race_instance::Departure;
  for (const auto& [departure, laps] : {std::pair(Departure::left, 1), {Departure::banned, 0}}) {
    race.report->departures = {departure, Departure::none, Departure::none};
    const v1::FinishedRace cut_short =
        race_instance::finished_race(request, settings, *race.report);
    EXPECT_EQ(cut_short.laps_size(), laps);
    EXPECT_TRUE(std::ranges::none_of(cut_short.race().results(), &v1::RacerResult::finished));
  }

  request.mutable_format()->set_room("ROOMCODE");
  request.mutable_format()->set_is_private(true);
  const v1::RaceRecord hidden =
      race_instance::finished_race(request, settings, *race.report).race();
  EXPECT_TRUE(hidden.is_private() && hidden.room() == "ROOMCODE");
}

TEST(RequestedRace, AClientInSlowMotionGainsNothingOnTheServersClock) {
  const auto lap_with = [](double clock_rate) {
    SimulatedRace race(1, 0);
    race.join(0).clock_rate = clock_rate;
    race.run_to_the_flag();
    return race.report->standings[0].ranked_lap_ms();
  };
  const int honest = lap_with(1);
  EXPECT_GT(honest, 0);
  EXPECT_THAT(lap_with(0.5), testing::AnyOf(0, testing::Ge(honest)));
}

TEST(RequestedRace, ARaceThatNobodyComesToIsDroppedWithNoResult) {
  SimulatedRace race(2, 1);
  race.run(race_instance::token_lifetime_seconds - 1);
  EXPECT_EQ(race.race().tick(), 0);
  race.run(2);
  race.compressor.work();
  EXPECT_EQ(race.host.races_running(), 0);
  EXPECT_EQ(race.compressor.open_recorders(), 0);
  EXPECT_FALSE(race.report);
}

}  // namespace
}  // namespace hairpin::test
