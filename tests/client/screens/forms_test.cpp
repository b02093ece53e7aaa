// Forms, and refusals that are shown in place.

#include "tests/client/screens/screen_test.hpp"

namespace hairpin::test {
namespace {

using Forms = ScreenTest;

TEST_F(Forms, ARefusedRequestKeepsTheFormAndWhatWasTyped) {
  launch_with_no_server();
  choose("Profile");
  ASSERT_TRUE(run_until([&] { return !game->screens.top().requests().busy(); }));
  shell::RequestQueue& requests = game->identity.changes();
  choose("Sign in");
  ASSERT_EQ(screen(), "form");
  EXPECT_FALSE(shows_refusal());
  press(Kind::accept);
  type("secret");
  press(Kind::accept);
  ASSERT_EQ(focus(), "Sign in");
  press(Kind::accept);

  ASSERT_TRUE(run_until([&] { return !requests.busy(); }));
  EXPECT_EQ(screen(), "form");
  EXPECT_THAT(requests.notice, HasSubstr("Cannot reach the server"));
  EXPECT_TRUE(shows_refusal());
  go_to("PASSWORD");
  EXPECT_EQ(focus(), "PASSWORD: ******");
  choose("Cancel");
  EXPECT_EQ(screen(), "profile");
  EXPECT_EQ(requests.notice, "");
}

TEST_F(Forms, AFormClosesOnlyWhenItsChoiceIsAcceptedAndItsRequestHasSucceeded) {
  launch_offline();
  shell::RequestQueue& requests = game->screens.top().requests();
  std::promise<void> gate;
  const std::shared_future<void> answered = gate.get_future().share();
  std::vector<std::string> sent;
  const auto send = [&](const screens::Form& filled) {
    if (filled.fields[0].value.empty()) {
      throw Error("Type a word.");
    }
    requests.ask([&, word = filled.fields[0].value] {
      answered.wait();
      return [&sent, word] { sent.push_back(word); };
    });
  };
  screens::open_form(*game, requests, {"Heading", "Words", {{{"WORD", 3}}}, {{"Send", send}}});
  settle();
  choose("Send");
  EXPECT_EQ(requests.notice, "Type a word.");

  go_to("WORD");
  type("Zoë!");
  choose("Send");
  choose("Send");
  EXPECT_EQ(screen(), "form");
  gate.set_value();
  EXPECT_TRUE(reaches("menu"));
  EXPECT_FALSE(requests.busy());
  EXPECT_THAT(sent, ElementsAre("Zoë"));
}

TEST_F(Forms, TheDefaultControlsComeBackOnlyIfThePlayerConfirms) {
  launch_offline();
  choose("Settings");
  choose("Controls");
  choose("Handbrake");
  choose("Remove");
  press(Kind::back);
  for (const bool confirms : {false, true}) {
    choose("Restore the defaults");
    choose(confirms ? "Restore" : "Cancel");
    EXPECT_EQ(screen(), "controls");
    EXPECT_EQ(game->preferences.bindings == input::default_bindings(), confirms);
  }
}

TEST_F(Forms, AFileThatIsNoReplayLeadsToAProblemAndBackToTheList) {
  launch_offline();
  choose("Replays");
  choose("Open a file");
  type(home.path() / "missing.replay");
  choose("Open");
  ASSERT_TRUE(reaches("problem"));
  EXPECT_THAT(labels(), ElementsAre("Try again", "Back"));
  press(Kind::back);
  EXPECT_EQ(screen(), "replays");
}

TEST_F(Forms, ALeaderboardThatCannotBeFetchedSaysSoInPlace) {
  launch_with_no_server();
  choose("Leaderboards");
  EXPECT_TRUE(run_until([&] { return shows_refusal(); }));
  EXPECT_EQ(screen(), "leaderboard");
}

}  // namespace

}  // namespace hairpin::test
