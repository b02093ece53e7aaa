// Offline weekends and cups.

#include "client/screens/flows/offline.hpp"
#include "client/shell/cups.hpp"
#include "platform/files.hpp"
#include "tests/client/screens/screen_test.hpp"
#include "tests/support/races.hpp"

namespace hairpin::test {
namespace {

using OfflineRounds = ScreenTest;

race::Grid finishing_order(const race::Race& race) {
  race::Grid order;
  std::ranges::transform(race::results_of(race), std::back_inserter(order), &race::Result::entrant);
  return order;
}

TEST_F(OfflineRounds, AWeekendGoesFromPracticeThroughQualifyingToARaceInTheOrderOfTheLaps) {
  options.track = "proving-ground";
  options.cars = 4;
  launch_offline();
  game->preferences.practice.weekend = {.practice_minutes = 1, .qualifying_minutes = 1};
  choose("Play");
  choose("Weekend");
  choose("Start");
  race::Grid qualified;
  for (const auto& [kind, next] : {std::pair(race::SessionKind::practice, "Next: Qualifying"),
                                   {race::SessionKind::qualifying, "Next: Race"}}) {
    ASSERT_TRUE(reaches("race"));
    EXPECT_EQ(game->race.active()->settings().session.kind, kind);
    press(Kind::back);
    choose("Skip to the end");
    ASSERT_TRUE(reaches("round"));
    EXPECT_EQ(race::results_of(game->race.active()->race()).at(2).status, race::Status::finished);
    qualified = finishing_order(game->race.active()->race());
    press(Kind::back);
    choose(next);
  }
  ASSERT_TRUE(reaches("race"));
  const race::Settings& settings = game->race.active()->settings();
  EXPECT_FALSE(settings.against_the_clock());
  EXPECT_TRUE(settings.options.contact);
  EXPECT_EQ(settings.grid, qualified);
  EXPECT_FALSE(settings.entrants[settings.racer_in(3)].ai);
}

TEST_F(OfflineRounds, ThePlayerStartsInTheSlotThatTheyChose) {
  options.track = "proving-ground";
  options.cars = 5;
  launch_offline();
  choose("Play");
  go_to("YOU START");
  for (int step = 0; step < 3; ++step) {
    press(Kind::right);
  }
  EXPECT_EQ(focus(), "YOU START: Slot 2");
  choose("Start");
  ASSERT_TRUE(reaches("race"));
  EXPECT_EQ(game->race.active()->settings().slot_of(game->race.active()->view().seat), 1);
}

TEST_F(OfflineRounds, ATimeTrialHasNoLapLimit) {
  options.mode = "time-trial";
  launch_offline();
  choose("Play");
  choose("Start");
  ASSERT_TRUE(reaches("race"));
  EXPECT_EQ(game->race.active()->settings().session.seconds, race::longest_session_seconds);
}

TEST_F(OfflineRounds, EveryCupsRoundsCanBeRunByTheSameEightRacers) {
  for (const shell::Cup& cup : shell::shipped_cups()) {
    shell::OfflineSeries series = shell::series_for(cup, "Ada", {});
    while (!series.is_over()) {
      present::Stage stage;
      stage.venue = track::load_track(track::find_track(series.next_round().track));
      const race::Race race(stage.venue.track, series.next_settings(stage));
      EXPECT_EQ(race.racer_count(), 8);
      if (!series.entrants.empty()) {
        EXPECT_EQ(race.settings().entrants[0].name, series.entrants[0].name);
      }
      if (!series.next_round().event.empty()) {
        EXPECT_EQ(race.settings().event, series.next_round().event);
      }
      series.record(race);
    }
  }
}

TEST_F(OfflineRounds, ACupEndsInItsStandingsAndKeepsTheBestFinish) {
  options.track = "proving-ground";
  launch_offline();
  ASSERT_TRUE(run_until([&] { return game->backdrop.stage() != nullptr; }));
  const auto stage = game->backdrop.stage();
  shell::Cup cup = shell::shipped_cups().front();
  cup.rounds.assign(2, cup.rounds.front());
  cup.rounds[0].plan.laps = 1;
  // The races are run here, faster than real time. Only a last, short session goes through the
  // screens.
  cup.rounds.push_back({{}, {}, {.kind = race::SessionKind::practice, .seconds = 1}});
  shell::OfflineSeries series = shell::series_for(cup, "Ada", {});
  race::Grid order;
  for (int round = 0; round < 2; ++round) {
    race::Race race(stage->venue.track, series.next_settings(*stage));
    if (round > 0) {
      EXPECT_EQ(race.settings().grid.back(), order.front());
    }
    let_ai_drive(race);
    order = finishing_order(race);
    series.record(race);
  }
  screens::race_next_round(*game, series, stage);
  ASSERT_TRUE(reaches("round"));
  EXPECT_THAT(labels(), testing::IsSupersetOf({"Menu", "Results", "Replay"}));
  const int place = series.player_place();
  EXPECT_EQ(shell::CupRecords().best_place(cup.id, shell::Difficulty::mixed), place);
  EXPECT_FALSE(shell::CupRecords().keep_if_best(cup.id, shell::Difficulty::mixed, place + 1));
  EXPECT_EQ(shell::CupRecords().best_place(cup.id, shell::Difficulty::hard), 0);
  choose("Menu");
  choose("Play");
  choose("Cups");
  choose("Rally Cup");
  ASSERT_TRUE(reaches("race"));
  EXPECT_EQ(game->race.active()->settings().event, "lakeside");
}

/// Stands at the results of the first of two short rounds.
class BetweenRounds : public ScreenTest {
 protected:
  void SetUp() override {
    options.track = "proving-ground";
    launch_offline();
    ASSERT_TRUE(run_until([&] { return game->backdrop.stage() != nullptr; }));
    shell::Cup cup = shell::shipped_cups().front();
    cup.rounds = {{{}, {}, {.kind = race::SessionKind::practice, .seconds = 60}}, cup.rounds[0]};
    screens::race_next_round(*game, shell::series_for(cup, "Ada", {}), game->backdrop.stage());
    ASSERT_TRUE(reaches("race"));
    press(Kind::back);
    choose("Skip to the end");
    ASSERT_TRUE(reaches("round"));
  }

  void leave_the_race() {
    ASSERT_TRUE(reaches("race"));
    press(Kind::back);
    choose("Leave the race");
  }
};

TEST_F(BetweenRounds, ACupOutlastsCancellingOrLeavingItsNextRoundUntilItIsGivenUp) {
  go_to("Next: Race");
  actions.push({Kind::accept});
  while (screen() == "round") {
    frame();
  }
  ASSERT_EQ(screen(), "loading");
  game->screens.top().go_back();  // As Cancel does. A press could come after the work has ended.
  settle();
  ASSERT_EQ(screen(), "round");
  choose("Next: Race");
  leave_the_race();
  ASSERT_EQ(screen(), "round");
  choose("Give up");
  EXPECT_EQ(screen(), "menu");
}

TEST_F(BetweenRounds, ACupOutlastsRacingAGhostFromItsReplay) {
  choose("Replay");
  ASSERT_TRUE(reaches("theatre"));
  choose("Car ahead");  // The player has driven no lap.
  choose("Race ghost");
  ASSERT_TRUE(reaches("race"));
  EXPECT_TRUE(netcode::is_time_trial(game->race.active()->settings()));
  press(Kind::back);
  choose("Start again");
  leave_the_race();
  ASSERT_EQ(screen(), "round");
  choose("Next: Race");
  ASSERT_TRUE(reaches("race"));
  EXPECT_FALSE(game->race.active()->settings().against_the_clock());
}

TEST_F(OfflineRounds, DamagedCupRecordsAreSetAside) {
  const auto file = home.path() / "hairpin/cups.json";
  std::filesystem::create_directories(file.parent_path());
  write_file(file, R"({"version": 1, "best_places": {"club/easy": 0}})");
  EXPECT_THAT(shell::CupRecords().notice(), HasSubstr("club/easy"));
  EXPECT_TRUE(std::filesystem::exists(file.string() + ".damaged-1"));
}

}  // namespace
}  // namespace hairpin::test
