// The list of leagues, and one league's screen.

#include "tests/client/screens/league_test.hpp"

namespace hairpin::test {
namespace {

using LeagueScreens = LeagueTest;

TEST_F(LeagueScreens, InvitationsComeFirstAndAPublicLeagueOfThePlayersIsListedOnce) {
  sign_in();
  const Json own = league_of("own", "member", Json::array({round_of(3, "upcoming")}));
  open_leagues(Json::array({league_of("new", "invited", none)}), Json::array({own}),
               Json::array({league_of("other", "", none), own}));
  EXPECT_THAT(labels(),
              ElementsAre("Back", "Start a league", "League new", "League own", "League other"));
  go_to("League own");
  EXPECT_EQ(focus(), "League own: Round 3 in 2 hours");
}

TEST_F(LeagueScreens, TheStandingsAreOverallByClassAndByTeam) {
  sign_in();
  const Json league = league_of("a", "member", Json::array({round_of(1, "open")}));
  open_leagues(none, Json::array({league}), none);
  open_league(league, 2);
  EXPECT_EQ(focus(), "Join the round");
  EXPECT_THAT(labels(),
              testing::IsSupersetOf({"1 Racer 1, 0, 99, Owls", "2 Racer 2, 0, 98, Owls"}));
  go_to("STANDINGS");
  press(Kind::right);
  EXPECT_EQ(focus(), "STANDINGS: Class GT");
  EXPECT_THAT(labels(), Contains("1 Racer 2, 0, 25, Owls"));
  press(Kind::right);
  EXPECT_THAT(labels(), Contains("1 Owls, 0, 300"));
}

TEST_F(LeagueScreens, TheCalendarIsOnThePlayersOwnClock) {
  // NOLINTBEGIN(concurrency-mt-unsafe)
  ::setenv("TZ", "JST-9", 1);
  ::tzset();
  sign_in();
  const Json league = league_of("a", "", Json::array({round_of(1, "upcoming")}));
  open_leagues(none, none, Json::array({league}));
  open_league(league, 1);
  go_to("1. ");
  EXPECT_THAT(focus(), testing::EndsWith(": Sat 18 May, 08:30"));
  ::unsetenv("TZ");
  ::tzset();
  // NOLINTEND(concurrency-mt-unsafe)
}

TEST_F(LeagueScreens, AStrangerCanOnlyWatchAnOpenRound) {
  sign_in();
  const Json league = league_of("a", "", Json::array({round_of(1, "open")}));
  open_leagues(none, none, Json::array({league}));
  open_league(league, 1);
  EXPECT_EQ(focus(), "Entry is by invitation");
  choose("1. ");
  EXPECT_THAT(labels(), ElementsAre("Watch", "Cancel"));
}

TEST_F(LeagueScreens, LeavingIsConfirmedAndARefusalIsShownInPlace) {
  sign_in();
  const Json league = league_of("a", "member", none);
  open_leagues(none, Json::array({league}), none);
  open_league(league, 1);
  choose("Leave");
  EXPECT_EQ(focus(), "Cancel");
  choose("Leave");
  serve("DELETE /api/v1/leagues/a/me", {{"error", {{"message", "Hand it over first."}}}}, 409);
  ASSERT_TRUE(run_until([&] { return shows_refusal(); }));
  EXPECT_EQ(screen(), "form");
  EXPECT_EQ(game->social.changes().notice, "Hand it over first.");
}

}  // namespace

}  // namespace hairpin::test
