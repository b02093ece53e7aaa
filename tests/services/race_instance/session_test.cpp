// Players who come and go while a practice or qualifying runs.

#include "core/competition/weekend.hpp"
#include "services/common/race_options.hpp"
#include "services/race_instance/requested_settings.hpp"
#include "tests/services/race_instance/simulated_race.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

/// One player and one AI driver, with two vacant seats.
race_instance::RaceSpec open_qualifying(int seconds) {
  v1::CreateRaceRequest request;
  request.mutable_format()->set_laps(1);
  request.mutable_format()->set_grid(2);
  request.mutable_format()->set_session_json(
      services::session_to_text({race::SessionKind::qualifying, seconds}));
  request.add_players()->set_name("First");
  request.mutable_field()->add_player_entrants(1);
  request.mutable_field()->add_grid(1);
  request.mutable_field()->add_grid(competition::first_rival_id);
  request.mutable_field()->set_vacant_seats(2);
  return race_spec(shipped_track(), race_instance::settings_of(request, *shipped_track(), 1));
}

TEST(OpenSession, ALatecomerSetsATimeIsSeenByTheOthersAndIsInTheReplay) {
  SimulatedRace race(open_qualifying(60));
  const SimulatedRace::Player& first = race.join(0, {0.05, 0.01, 0.2});
  race.run(10);
  race.host.enter("race", "late", 7, "Late");
  race.host.enter("race", "late", 7, "Late");
  EXPECT_TRUE(race.host.has_idle_seat("race", "late"));
  race.admit("late");
  race.run(3);
  EXPECT_FALSE(race.host.has_idle_seat("race", "late"));
  EXPECT_EQ(first.client.race().settings().entrants[2].name, "Late");
  EXPECT_FALSE(first.client.race().status(2).absent);
  EXPECT_TRUE(first.client.race().status(3).absent);
  race.run_to_the_flag();

  ASSERT_EQ(race.report->results.size(), 3);
  EXPECT_TRUE(std::ranges::all_of(race.report->results, &race::Result::finished));
  EXPECT_GT(race.report->standings[2].ranked_lap_ms(), 0);
  const std::string package = track::load_track(track::find_track("proving-ground")).package;
  const replay::Replay replay =
      replay::read_replay(replay::with_track(race.report->recording, package), "race");
  EXPECT_EQ(replay.settings.entrants[2].name, "Late");
  EXPECT_EQ(replay::verify(replay).outcome, replay::Outcome::verified);
}

TEST(OpenSession, APlayerWhoStepsOutKeepsTheirTimeAndTheirSeat) {
  SimulatedRace race(open_qualifying(600));
  race.join(0);
  race.host.enter("race", "second", 2, "Second");
  SimulatedRace::Player& second = race.admit("second");
  race.run(45);
  const int best = race.race().standing(2).best_lap_ms;
  ASSERT_GT(best, 0);
  second.running = false;
  race.host.remove_player("race", "second", race_instance::Departure::left);
  race.run(40);
  EXPECT_TRUE(race.race().status(2).absent);
  EXPECT_EQ(race.race().standing(2).best_lap_ms, best) << "The AI does not drive for them.";

  race.host.enter("race", "second", 2, "Second");
  EXPECT_EQ(race.admit("second").client.seat(), 2);
  race.run(3);
  EXPECT_FALSE(race.race().status(2).absent);

  race.host.enter("race", "third", 3, "Third");
  EXPECT_THAT(error_of([&] { race.host.enter("race", "fourth", 4, "Fourth"); }),
              HasSubstr("no seat"));
  race.host.remove_player("race", "third", race_instance::Departure::banned);
  EXPECT_THAT(error_of([&] { race.host.enter("race", "third", 3, "Third"); }),
              HasSubstr("no seat"));
}

TEST(OpenSession, ItWaitsTwoMinutesForItsOnlyPlayerToComeBack) {
  SimulatedRace race(open_qualifying(600));
  race.host.remove_player("race", "First", race_instance::Departure::left);
  race.run(119);
  EXPECT_EQ(race.host.races_running(), 1);
  race.run(2);
  EXPECT_EQ(race.host.races_running(), 0);
}

TEST(OpenSession, NobodyCanEnterARace) {
  SimulatedRace race(1, 1);
  EXPECT_THAT(error_of([&] { race.host.enter("race", "late", 7, "Late"); }), HasSubstr("no seat"));
}

}  // namespace
}  // namespace hairpin::test
