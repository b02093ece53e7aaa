// Changes that a server makes after the player has left the screen that asked for them.

#include "core/physics/time_step.hpp"
#include "core/wire/packet.hpp"
#include "tests/client/screens/screen_test.hpp"

namespace hairpin::test {
namespace {

class LateChanges : public ScreenTest {
 protected:
  void answer_version() {
    server.await_request("GET /api/v1/version ");
    server.answer(200, versions);
  }

  void answer_account(int status, const std::string& body = "{}") {
    server.await_request("GET /api/v1/me ");
    server.answer(status, body);
  }

  /// Leaves the player at the menu, with the server yet to answer the request for a guest.
  void ask_for_a_guest_and_leave() {
    launch();
    choose("Profile");
    answer_account(401);
    ASSERT_TRUE(run_until([&] { return !game->screens.top().requests().busy(); }));
    choose("Start as a guest");
    answer_version();
    answer_account(401);
    server.await_request("POST /api/v1/guests ");
    press(Kind::back);
    ASSERT_EQ(screen(), "menu");
  }

  void give_a_guest() {
    server.answer(201, R"({"player": {"name": "Ada"}, "token": "first"})");
    ASSERT_TRUE(run_until([&] { return !game->identity.changes().busy(); }));
  }

  const std::string versions = fmt::format(R"({{"protocol_version": {}, "physics_version": {}}})",
                                           wire::protocol_version, physics::version);
};

TEST_F(LateChanges, AGuestIsKeptAfterTheProfileHasBeenLeft) {
  ask_for_a_guest_and_leave();
  give_a_guest();
  EXPECT_EQ(game->identity.name(), "Ada");
  EXPECT_EQ(game->identity.kept_token(), "first");
}

TEST_F(LateChanges, ATokenIsKeptOnlyForTheServerThatGaveIt) {
  ask_for_a_guest_and_leave();
  const SilentServer other;
  game->server.use(other.address().url());
  give_a_guest();
  game->preferences.name = "Ada";
  EXPECT_EQ(game->identity.kept_token(), "");
  game->server.use(server.address().url());
  EXPECT_EQ(game->identity.kept_token(), "first");
}

TEST_F(LateChanges, AGuestIsKeptAfterTheLoadingHasBeenCancelled) {
  launch();
  choose("Garage");
  choose("Spend coins");
  answer_version();
  answer_account(401);
  ASSERT_TRUE(run_until([&] { return game->identity.changes().busy(); }));
  server.await_request("POST /api/v1/guests ");
  choose("Cancel");
  give_a_guest();
  EXPECT_EQ(screen(), "garage");
  EXPECT_EQ(game->identity.kept_token(), "first");
}

TEST_F(LateChanges, AConnectionIsMadeAfterTheServerScreenHasBeenLeft) {
  launch();
  choose("Server");
  choose("Connect");
  server.await_request("GET /api/v1/version ");
  press(Kind::back);
  ASSERT_EQ(screen(), "menu");
  server.answer(200, versions);
  ASSERT_TRUE(run_until([&] { return !game->server.changes().busy(); }));
  EXPECT_EQ(game->server.changes().notice, "Connected.");
}

}  // namespace
}  // namespace hairpin::test
