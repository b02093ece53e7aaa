// Choosing a race, and the screens round it.

#include "client/shell/practice_settings.hpp"
#include "tests/client/screens/screen_test.hpp"

namespace hairpin::test {
namespace {

using RaceScreens = ScreenTest;

TEST_F(RaceScreens, EachModeOffersOnlyTheRowsThatItHasAUseFor) {
  options.track.clear();
  options.mode = "duel";
  launch_offline();
  choose("Play");
  EXPECT_THAT(labels(), ElementsAre("Start", "Back", "TRACK", "FIGHTER", "DIFFICULTY"));

  options.mode = "time-trial";
  launch_offline();
  choose("Play");
  EXPECT_THAT(labels(), ElementsAre("Start", "Back", "TRACK", "DIRECTION", "MODE", "LAPS", "CAR",
                                    "WEATHER", "TIME OF DAY", "DAMAGE", "GHOST OF YOUR BEST LAP"));
}

TEST_F(RaceScreens, ARaceCanBePausedRestartedAndLeftAndIsThenAReplay) {
  launch_offline();
  choose("Play");
  choose("Start");
  ASSERT_TRUE(reaches("race"));
  const std::shared_ptr<shell::ActiveRace> first = game->race.active();
  press(Kind::back);
  choose("Settings");
  EXPECT_EQ(first->presentation()->pace(), 0);
  EXPECT_EQ(game->screens.presentations().at(0), first->presentation());
  press(Kind::back);
  choose("Start again");
  EXPECT_TRUE(first->stopped());

  ASSERT_TRUE(reaches("race"));
  ASSERT_TRUE(run_until([&] { return game->race.active()->view().seconds > 0; }));
  press(Kind::back);
  choose("Leave the race");
  EXPECT_EQ(screen(), "menu");
  EXPECT_EQ(game->players.front().seat, nullptr);
  choose("Replays");
  press(Kind::accept);
  EXPECT_TRUE(reaches("theatre"));
}

TEST_F(RaceScreens, TwoLocalPlayersEachDriveTheirOwnCarAndSeeItFromTheirOwnCamera) {
  launch_offline();
  ASSERT_TRUE(run_until([&] { return game->backdrop.stage() != nullptr; }));
  const auto stage = game->backdrop.stage();
  race::Settings settings =
      shell::practice_settings(*stage, "Ada", {}, game->choice.car(), game->preferences.practice);
  settings.enter({.name = "Bo"});
  game->players.resize(2);
  const ai::Guides guides = ai::make_guides(*stage->venue.track, settings, {});
  screens::open_race(
      *game, std::make_shared<shell::ActiveRace>(stage, settings, guides, shell::RaceSetup()), {});

  game->players[1].input.actions[input::Action::throttle].axis = 1;
  const shell::PlayerSeat& ada = *game->players[0].seat;
  const shell::PlayerSeat& bo = *game->players[1].seat;
  ASSERT_TRUE(run_until([&] { return bo.view().own().body->gauges().throttle == 1; }));
  EXPECT_EQ(ada.view().own().body->gauges().throttle, 0);
  EXPECT_EQ(settings.entrants[ada.view().seat].name, "Ada");
  EXPECT_EQ(settings.entrants[bo.view().seat].name, "Bo");

  game->players[1].input.pressed[input::Action::camera] = true;
  frame();
  EXPECT_NE(bo.presentation()->camera, ada.presentation()->camera);
}

}  // namespace

}  // namespace hairpin::test
