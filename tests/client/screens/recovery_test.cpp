// Lost passwords.

#include "client/screens/flows/recovery.hpp"

#include "tests/client/screens/league_test.hpp"

namespace hairpin::test {
namespace {

using RecoveryScreens = LeagueTest;

TEST_F(RecoveryScreens, ACodeSignsInAndItsSuccessorStaysUntilThePlayerHasSavedIt) {
  launch();
  screens::offer_recovery(*game, "Ada");
  settle();
  for (const char* typed : {"OLD-CODE", "new secret", "new secre"}) {
    press(Kind::accept);
    type(typed);
  }
  choose("Set the password");
  EXPECT_EQ(game->identity.changes().notice, "The two new passwords differ.");
  go_to("THE SAME AGAIN");
  type("t");
  choose("Set the password");
  const Json asked = serve(
      "POST /api/v1/recoveries",
      Json::parse(R"({"player": {"name": "Ada"}, "token": "fresh", "recovery_code": "NEW-CODE"})"),
      201);
  EXPECT_EQ(asked, Json::parse(R"({"name": "Ada", "code": "OLD-CODE", "password": "new secret",
                                   "even_if_banned": true})"));
  ASSERT_TRUE(reaches("recovery code"));
  EXPECT_EQ(focus(), "Recovery code: NEW-CODE");
  EXPECT_EQ(game->identity.kept_token(), "fresh");
  press(Kind::back);
  EXPECT_EQ(screen(), "recovery code");
  choose("I have saved it");
  EXPECT_EQ(screen(), "menu");
}

TEST_F(RecoveryScreens, AnAnswerWithNoCodeShowsNone) {
  launch();
  screens::show_issued_code(*game, {{"recovery_code", ""}});
  EXPECT_EQ(screen(), "menu");
}

}  // namespace

}  // namespace hairpin::test
