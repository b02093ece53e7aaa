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
  EXPECT_THAT(labels(),
              ElementsAre("Start", "Weekend", "Cups", "Back", "TRACK", "FIGHTER", "DIFFICULTY"));

  options.mode = "time-trial";
  launch_offline();
  choose("Play");
  EXPECT_THAT(labels(),
              ElementsAre("Start", "Weekend", "Cups", "Back", "TRACK", "DIRECTION", "MODE", "CAR",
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

  // Each has a half of the window, which holds their own HUD and mirror.
  game->players[1].input.pressed = {};
  game->preferences.hud.mirror = present::Mirror::always;
  frame();
  EXPECT_EQ(ada.presentation()->viewport, glm::vec4(0, 0, 0.5F, 1));
  EXPECT_EQ(bo.presentation()->viewport, glm::vec4(0.5F, 0, 0.5F, 1));
  const std::vector<ImDrawVert> huds = paint([&](const ui::Canvas& canvas) {
    game->race.active()->draw_hud(canvas, game->preferences.bindings, false);
    for (const auto& [seat, middle] : {std::pair(&ada, 0.25F), {&bo, 0.75F}}) {
      const present::Presentation& own = *seat->presentation();
      const glm::vec4 mirror = own.mirror(canvas.part(own.viewport).size()).value().viewport;
      EXPECT_NEAR(mirror.x + mirror.z / 2, middle, 1e-4);
    }
  });
  const auto is_left = [&](const ImDrawVert& corner) { return corner.pos.x < window.x / 2; };
  // The two HUDs are alike, and the first player's is drawn first.
  const std::size_t third = huds.size() / 3;
  ASSERT_GT(third, 0);
  EXPECT_TRUE(std::ranges::all_of(std::span(huds).first(third), is_left));
  EXPECT_TRUE(std::ranges::none_of(std::span(huds).last(third), is_left));
}

TEST_F(RaceScreens, ARaceThatCannotBePresentedGivesWayToAProblem) {
  launch_offline();
  choose("Play");
  choose("Start");
  ASSERT_TRUE(reaches("race"));
  game->screens.attempt_to_present([] { throw Error("A model is missing."); });
  settle();
  EXPECT_EQ(screen(), "problem");
  EXPECT_TRUE(game->screens.presentations().empty());
  EXPECT_EQ(game->race.active(), nullptr);
}

}  // namespace

}  // namespace hairpin::test
